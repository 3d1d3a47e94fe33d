import { MINUTE_MS } from '#shared/protocol/limits.ts';
import type { Env } from './env.ts';

/** The binding can count but not be asked, so the addresses it has turned down are remembered here. */
const blockedUntil = new Map<string, number>();

/** One IPv6 household has a whole /64 to pick addresses from. */
export function addressOf(request: Request): string {
  const address = request.headers.get('CF-Connecting-IP') ?? '';
  if (!address.includes(':') || address.includes('.')) return address;
  const groups = address.split(':').filter(Boolean).length;
  const inFull = address.replace('::', `:${'0:'.repeat(Math.max(0, 8 - groups))}`);
  return inFull.split(':').filter(Boolean).slice(0, 4).join(':');
}

export function isBlocked(address: string): boolean {
  return (blockedUntil.get(address) ?? 0) > Date.now();
}

export async function countWrongCode(env: Env, address: string): Promise<void> {
  if ((await env.WRONG_CODES.limit({ key: address })).success) return;
  for (const other of blockedUntil.keys()) if (!isBlocked(other)) blockedUntil.delete(other);
  blockedUntil.set(address, Date.now() + MINUTE_MS);
}
