import type { PlayerId } from '../../../protocol/view.ts';
import type { Members } from '../../../rules/context.ts';
import { mostInALine } from '../../bingo/lines.ts';
import { isParty } from '../../bingo/seating.ts';
import { countedOn, textOf, toGoAtFirst } from '../play/boards.ts';
import { contenders } from '../play/prizes.ts';
import type { Board, ChallengeBingo } from '../state.ts';
import type { ChallengeView, PlayerView } from './types.ts';

const LEADERS = 5;
const LATEST_MARKS = 3;
const TOP_SCORES = 20;

type Entry = [PlayerId, Board];

interface Standings {
  leaders: Entry[];
  latest: Entry[];
  /** How many boards have each number to go. */
  counts: number[];
}

/** Keeps the best few in order, without sorting the rest. */
function keepBest(best: Entry[], entry: Entry, most: number, rank: (board: Board) => number): void {
  const own = rank(entry[1]);
  let place = best.length;
  while (place > 0 && own < rank((best[place - 1] ?? entry)[1])) place--;
  if (place >= most) return;
  best.splice(place, 0, entry);
  best.length = Math.min(best.length, most);
}

const closestFirst = ({ toGo, since = 0 }: Board): number => toGo * 2 ** 32 + since;
const newestFirst = ({ latest }: Board): number => -(latest?.at ?? 0);

/** Every seat's view needs them, so they are worked out once for each state. */
const known = new WeakMap<ChallengeBingo, Standings>();

function standingsOf(game: ChallengeBingo): Standings {
  let standings = known.get(game);
  if (standings) return standings;
  known.set(game, (standings = { leaders: [], latest: [], counts: [] }));
  const atFirst = toGoAtFirst(game);
  const winners = new Set(game.result?.winnerIds);
  for (const entry of contenders(game)) {
    const { toGo, latest } = entry[1];
    // A called win can leave its winners with squares still to mark.
    const left = winners.has(entry[0]) ? 0 : toGo;
    standings.counts[left] = (standings.counts[left] ?? 0) + 1;
    if (toGo < atFirst) keepBest(standings.leaders, entry, LEADERS, closestFirst);
    if (latest) keepBest(standings.latest, entry, LATEST_MARKS, newestFirst);
  }
  return standings;
}

export function placeOf(game: ChallengeBingo, { toGo }: Board): number {
  const { counts } = standingsOf(game);
  return counts.slice(0, toGo).reduce((closer, count) => closer + count, 1);
}

export function playersOf(game: ChallengeBingo, { people }: Members): PlayerView[] {
  const ids = isParty(game) ? standingsOf(game).leaders.map(([id]) => id) : game.seated;
  return ids.map((id) => {
    const board = game.boards[id];
    const counted = board ? countedOn(game, board) : [];
    const player = {
      id,
      name: people[id]?.name ?? '',
      marks: counted.filter(Boolean).length,
      closest: board ? mostInALine(counted) : 0,
    };
    return board && game.pattern !== 'line' ? { ...player, toGo: board.toGo } : player;
  });
}

export function latestMarks(game: ChallengeBingo, { people }: Members): ChallengeView['latestMarks'] {
  return standingsOf(game).latest.map(([id, { card, latest }]) => ({
    name: people[id]?.name ?? '',
    challenge: textOf(game, latest && card[latest.square]),
  }));
}

const topScores = new WeakMap<object, Record<PlayerId, number>>();

/** Only the best, so that a win shared by a whole party is not sent to each phone name by name. */
export function scoresOf({ wins }: ChallengeBingo): Record<PlayerId, number> {
  let scores = topScores.get(wins);
  if (scores) return scores;
  const best = Object.entries(wins).sort(([, a], [, b]) => b - a);
  topScores.set(wins, (scores = Object.fromEntries(best.slice(0, TOP_SCORES))));
  return scores;
}
