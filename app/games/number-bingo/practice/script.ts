import type { Move, Script } from '#app/lib/practice/practice.ts';
import { LINES } from '#shared/games/bingo/lines.ts';
import { LINES_TO_WIN } from '#shared/games/number-bingo/card.ts';
import type { NumberPayloads } from '#shared/games/number-bingo/commands.ts';
import type { NumberSeatView, NumberView } from '#shared/games/number-bingo/game.ts';
import { shuffled } from '#shared/random.ts';

export const script: Script<NumberView, NumberSeatView, NumberPayloads> = {
  opening: [{ type: 'start_game', payload: {} }],
  thinksMs: 1200,

  nextMove(
    { stage, onTurn, paused, calledNumbers, you },
    { card, lines },
    random,
  ): Move<NumberPayloads> | null {
    if (stage !== 'playing' || !card) return null;
    if (lines.length >= LINES_TO_WIN) return { type: 'declare_winner', payload: {} };
    if (onTurn !== you.playerId || paused) return null;
    const [nearest] = shuffled(LINES, random)
      .map((line) => line.flatMap((place) => card[place] ?? []).filter((n) => !calledNumbers.includes(n)))
      .filter((uncalled) => uncalled.length > 0)
      .sort((a, b) => a.length - b.length);
    return nearest?.[0] ? { type: 'call_number', payload: { number: nearest[0] } } : null;
  },
};
