import { list, locale } from '#app/lib/text/formats.ts';
import type { DeviceView } from '#shared/protocol/view.ts';
import type { LiveRoom } from '../state/live-room.svelte.ts';

const moment = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });

export function howItGotIn(live: LiveRoom, { at, approvedBy, byKey }: DeviceView): string {
  const when = moment.format(at);
  if (byKey) return `Came in with the host’s key, ${when}.`;
  if (approvedBy.length === 0) return `Joined ${when}.`;
  return `Approved by ${list(approvedBy.map((id) => live.nameOf(id)))}, ${when}.`;
}
