import { untrack } from 'svelte';
import { toast } from '#app/lib/ui/toast.svelte.ts';
import type { LiveRoom } from './live-room.svelte.ts';

/** Shows what the table is told, including the last thing said while this phone was away. */
export function toastNotices(live: LiveRoom): void {
  let shown = untrack(() => live.room.notice?.eventId);
  $effect(() => {
    const { notice } = live.room;
    if (notice && notice.eventId !== shown) toast(notice.text);
    shown = notice?.eventId;
  });
}
