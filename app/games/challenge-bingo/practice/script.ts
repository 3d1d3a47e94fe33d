import { BOT_NAMES, type Script } from '#app/lib/practice/practice.ts';
import { closestWin } from '#shared/games/bingo/lines.ts';
import type { ChallengePayloads } from '#shared/games/challenge-bingo/commands.ts';
import type { ChallengeSeatView, ChallengeView } from '#shared/games/challenge-bingo/views/types.ts';
import { shuffled } from '#shared/random.ts';

/** In marks, so that a visitor who is still reading their board does not lose meanwhile. */
const GREATEST_LEAD = 2;
/** How often what a bot sees happen is just what it needed. */
const LUCK = 0.4;

export const script: Script<ChallengeView, ChallengeSeatView, ChallengePayloads> = {
  opening: [
    { type: 'set_table_size', payload: { size: BOT_NAMES.length + 1 } },
    { type: 'start_game', payload: {} },
  ],
  thinksMs: 2500,

  nextMove({ stage, players, ownerId, you }, { board }, random) {
    if (stage !== 'playing' || !board) return null;
    const marksOf = (id: string | null): number => players.find((player) => player.id === id)?.marks ?? 0;
    if (marksOf(you.playerId) - marksOf(ownerId) >= GREATEST_LEAD) return null;
    const places = random() < LUCK && !board.called ? closestWin(board.marked, 'line') : board.marked.keys();
    const open = [...places].filter((place) => !board.marked[place] && board.called?.[place] !== false);
    const [squareIndex] = shuffled(open, random);
    return squareIndex === undefined ? null : { type: 'mark_square', payload: { squareIndex } };
  },
};
