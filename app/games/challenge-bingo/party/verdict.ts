import { number } from '#app/lib/text/formats.ts';
import { toGo } from '#shared/games/bingo/lines.ts';
import type { CheckedCard } from '#shared/games/challenge-bingo/views/types.ts';
import type { ChallengeRoom } from '../live.ts';
import { patternIn } from '../prizes.ts';

export function verdictWords(live: ChallengeRoom, { number: card, verdict, board }: CheckedCard): string {
  switch (verdict) {
    case 'wins':
      return `Card ${card} has bingo!`;
    case 'unchecked':
      return `Card ${card}: did its marked squares happen?`;
    case 'incomplete': {
      const left = toGo(board.marked, patternIn(live));
      return left === 1 ? `Card ${card} has 1 to go.` : `Card ${card} has ${number(left)} to go.`;
    }
    case 'too-late':
      return `Card ${card} was too late for this prize.`;
    case 'has-won':
      return `Card ${card} has won this prize.`;
  }
}
