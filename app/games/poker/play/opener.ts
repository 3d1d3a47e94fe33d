import { mayDeal, type PokerRoom } from '../live.ts';
import { actingAs } from '../rebuys/acting-as.ts';
import type { SeatQuestion } from '../table/question.ts';

/** In stud the cards choose who opens, so the table has to be told: by whoever deals, or by that player. */
export function openerQuestion(live: PokerRoom): SeatQuestion | null {
  const candidates = live.room.openers.filter((id) => mayDeal(live) || id in live.room.you.seats);
  if (candidates.length === 0) return null;
  return {
    candidates,
    answer(playerId) {
      if (live.isSending('choose_opener')) return;
      void live.send('choose_opener', { playerId }, mayDeal(live) ? {} : actingAs(live, playerId));
    },
  };
}
