import { number, plural } from '#app/lib/text/formats.ts';
import { toGo, type Pattern } from '#shared/games/bingo/lines.ts';
import type { BoardView, ResultView } from '#shared/games/challenge-bingo/views/types.ts';
import { fact } from '#shared/text/fact.ts';
import { winnersOf, type Winners } from '../bingo/headline.ts';
import type { ChallengeRoom } from './live.ts';

/** What is being played for, or was just won. */
export function patternIn({ room }: ChallengeRoom): Pattern {
  return room.prize?.pattern ?? 'line';
}

export function prizeName(live: ChallengeRoom, pattern: Pattern, place = 1): string {
  const name = live.say(fact(`challenge-bingo.${pattern}`));
  return place > 1 ? `${name}, place ${number(place)}` : name;
}

export function cardName(card: number): string {
  return `Card ${card}`;
}

/** With a caller, a mark counts once its square has been called. */
export function counted({ marked, called }: BoardView): boolean[] {
  return marked.map((isMarked, place) => isMarked && called?.[place] !== false);
}

export function winnersIn(live: ChallengeRoom, result: ResultView): Winners {
  const { prizes = [] } = live.room;
  const prize = prizes.at(-1);
  if (!prize) return winnersOf(live, result.winnerIds);
  const { isMine, names } = winnersOf(live, prize.winnerIds);
  const { playerId, seats } = live.room.you;
  const hasWon = result.winnerIds.includes(playerId ?? '') || seats[playerId ?? '']?.hasWon === true;
  return {
    isMine: isMine || (hasWon && !live.isLocal),
    names: [...names, ...prize.cards.map(cardName)],
    count: prize.count,
    followsOthers: prizes.length > 1,
  };
}

/** How a round ended, where the headline does not say it all. */
export function endingNote(live: ChallengeRoom, { byLine, winnerIds, boards }: ResultView): string {
  const { prize, prizes = [], calls, paper } = live.room;
  if (byLine) return prize ? `Prize: ${prizeName(live, prize.pattern, prize.place)}.` : '';
  const closest = Object.entries(boards).find(([id]) => winnerIds.includes(id))?.[1];
  const followsOthers = prizes.length > 1;
  if (!closest) {
    if (followsOthers) return 'The game ended before the next prize was won.';
    // The room cannot see what is marked on paper.
    if (paper || calls?.count) return 'The game ended before anyone had claimed the prize.';
    return 'The game ended before anyone had made a start.';
  }
  const left = toGo(counted(closest), patternIn(live));
  if (followsOthers) {
    return plural(left, [
      'The last prize goes to the closest, with # square to go.',
      'The last prize goes to the closest, with # squares to go.',
    ]);
  }
  return plural(left, [
    'Nobody got bingo. The closest wins, with # square to go.',
    'Nobody got bingo. The closest wins, with # squares to go.',
  ]);
}
