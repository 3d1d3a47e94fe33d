import { confirm } from '#app/lib/ui/confirm.svelte.ts';
import type { PokerRoom } from '../live.ts';

/** Resolves with whether the night has now ended. */
export async function endNight(live: PokerRoom): Promise<boolean> {
  const moment = live.room.revision;
  const detail =
    live.room.tournament?.started === false
      ? 'The tournament has not begun, so it is called off and nobody owes an entry.'
      : 'Everyone is cashed out and the result is fixed. Payments can still be ticked off.';
  if (!(await confirm({ title: 'End the night?', detail, action: 'Cash everyone out' }))) return false;
  return (await live.send('owner_end_night', {}, { moment })).success;
}
