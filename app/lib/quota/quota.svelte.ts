import { timeOfDay } from '#app/lib/time-of-day.ts';
import { DAY_MS } from '#shared/protocol/limits.ts';

/** Whether the last plain request was turned down for the day. A browser cannot read why a socket was. */
export const quota = $state({ isSpent: false });

/** Cloudflare's day ends at midnight UTC. */
export function quotaEndsAt(): number {
  return (Math.floor(Date.now() / DAY_MS) + 1) * DAY_MS;
}

export function quotaEndTime(): string {
  return timeOfDay.format(quotaEndsAt());
}
