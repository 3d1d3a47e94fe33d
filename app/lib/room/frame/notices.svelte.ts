import { untrack } from 'svelte';
import { toastWhenWorded } from '#app/lib/ui/toast.svelte.ts';
import type { LiveRoom } from '../state/live-room.svelte.ts';

const LONGEST_NOTICE = 120;

/** One hand can knock out a whole table, and the news would hide the result. The log has all of it. */
function inBrief(text: string): string {
  return text.length > LONGEST_NOTICE ? text.replace(/^(.{1,80}[.:]) .+/u, '$1 …') : text;
}

/** Shows what the table is told, including the last thing said while this phone was away. */
export function toastNotices(live: LiveRoom): void {
  let shown = untrack(() => live.room.notice?.eventId);
  $effect(() => {
    const { notice } = live.room;
    if (notice && notice.eventId !== shown)
      toastWhenWorded(() => inBrief(live.say(notice.fact, notice.text)));
    shown = notice?.eventId;
  });
}
