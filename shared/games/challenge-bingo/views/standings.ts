import { TOP_SCORES } from '../../../protocol/limits.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { Members } from '../../../rules/context.ts';
import { mostInALine, SQUARES } from '../../bingo/lines.ts';
import { isParty } from '../../bingo/seating.ts';
import { boardOf, countedOn, textOf, toGoAtFirst } from '../play/boards.ts';
import { contenders, prizesFor } from '../play/prizes.ts';
import type { Board, ChallengeBingo } from '../state.ts';
import type { ChallengeView, PlayerView } from './types.ts';

const LEADERS = 5;
const LATEST_MARKS = 3;
/** A mark is no longer news once so many others have been made. */
const RECENT_MARKS = 12;

interface Standings {
  leaders: Board[];
  latest: Board[];
  /** The places of those who have won this pattern. */
  places: Map<PlayerId, number>;
  /** How many players and paper cards have won it. */
  placed: number;
  /** How many of the other boards have each number to go. */
  counts: number[];
}

/** Keeps the best few in order, without sorting the rest. */
function keepBest(best: Board[], board: Board, most: number, beats: (a: Board, b: Board) => boolean): void {
  const worst = best[most - 1];
  if (worst && !beats(board, worst)) return;
  const place = best.findIndex((other) => beats(board, other));
  best.splice(place < 0 ? best.length : place, 0, board);
  if (best.length > most) best.pop();
}

const isCloser = (a: Board, b: Board): boolean => (a.toGo - b.toGo || (a.since ?? 0) - (b.since ?? 0)) < 0;
const isNewer = (a: Board, b: Board): boolean => (a.latest?.at ?? 0) > (b.latest?.at ?? 0);

/** Every seat's view needs them, so they are worked out once for each state. */
const known = new WeakMap<ChallengeBingo, Standings>();

function standingsOf(game: ChallengeBingo): Standings {
  let standings = known.get(game);
  if (standings) return standings;
  const counts = Array<number>(SQUARES + 1).fill(0);
  known.set(game, (standings = { leaders: [], latest: [], places: new Map(), placed: 0, counts }));
  for (const { winnerIds, cards } of [...prizesFor(game), ...(game.result ? [game.result] : [])]) {
    for (const id of winnerIds) standings.places.set(id, standings.placed + 1);
    standings.placed += winnerIds.length + cards.length;
  }
  const atFirst = toGoAtFirst(game);
  const oldest = game.marksMade - RECENT_MARKS;
  for (const board of contenders(game)) {
    const { playerId, toGo, latest } = board;
    if (!standings.places.has(playerId)) counts[toGo] = (counts[toGo] ?? 0) + 1;
    if (toGo < atFirst) keepBest(standings.leaders, board, LEADERS, isCloser);
    if (latest && latest.at > oldest) keepBest(standings.latest, board, LATEST_MARKS, isNewer);
  }
  return standings;
}

export function placeOf(game: ChallengeBingo, { playerId, toGo }: Board): number {
  const { places, placed, counts } = standingsOf(game);
  return places.get(playerId) ?? counts.slice(0, toGo).reduce((ahead, count) => ahead + count, placed + 1);
}

export function playersOf(game: ChallengeBingo, { people }: Members): PlayerView[] {
  const ids = isParty(game) ? standingsOf(game).leaders.map(({ playerId }) => playerId) : game.seated;
  return ids.map((id) => {
    const board = boardOf(game, id);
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
  return standingsOf(game).latest.map(({ playerId, card, latest }) => ({
    name: people[playerId]?.name ?? '',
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
