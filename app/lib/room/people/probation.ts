import { toast } from '#app/lib/ui/toast.svelte.ts';
import { fact } from '#shared/text/fact.ts';
import type { LiveRoom } from '../state/live-room.svelte.ts';

/** Tells a phone that others let in as the host what the room would, before it is asked to confirm anything. */
export function isHeldBack(live: LiveRoom): boolean {
  const isNew = live.now < (live.room.you.hosting?.probationUntil ?? 0);
  if (isNew) toast(live.say(fact('room.newHostDevice')));
  return isNew;
}
