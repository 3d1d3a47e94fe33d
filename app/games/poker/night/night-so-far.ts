import { tonightOf } from '#shared/games/poker/night/tonight.ts';
import type { NightRecord } from '#shared/games/poker/state.ts';
import type { PokerView } from '#shared/games/poker/views/view.ts';

/** The night so far, in the shape that an earlier one is kept in. */
export function nightSoFar(view: PokerView): NightRecord {
  const { handNumber, phase, tournament } = view;
  return tonightOf({
    ...view,
    handsPlayed: handNumber - 1,
    ended: phase === 'ended',
    tournament: tournament && { ...tournament, results: tournament.finished ? tournament.placings : null },
  });
}
