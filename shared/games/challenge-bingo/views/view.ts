import { diff } from '../../../protocol/patch.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { Members } from '../../../rules/context.ts';
import { isParty } from '../../bingo/seating.ts';
import { PACKS } from '../packs/index.ts';
import { boardOf, hasCaller, listLength, textOf } from '../play/boards.ts';
import { verdictOn } from '../play/paper.ts';
import { prizesFor } from '../play/prizes.ts';
import type { ChallengeBingo, Paper } from '../state.ts';
import { USUAL_WAYS } from '../ways.ts';
import { boardView, calledView } from './boards.ts';
import { prizeViews, resultView } from './results.ts';
import { latestMarks, placeOf, playersOf } from './standings.ts';
import type { ChallengeSeatView, ChallengeView } from './types.ts';

const STATUS = { lobby: 'lobby', playing: 'playing', between: 'finished' } as const;
const PACK_NAMES = Object.entries(PACKS).map(([id, { name }]) => ({ id, name }));
const LATEST_CALLS = 5;

function callsView(game: ChallengeBingo): ChallengeView['calls'] {
  const { calls, stage, nextCallAt, ways } = game;
  return {
    count: calls.length,
    total: listLength(game),
    latest: calls
      .slice(-LATEST_CALLS)
      .reverse()
      .map((index) => textOf(game, index)),
    nextAt: stage === 'playing' ? nextCallAt : null,
    ...(ways.balls && { balls: calls.map((index) => index + 1) }),
  };
}

function paperView(game: ChallengeBingo, { seed }: Paper): ChallengeView['paper'] {
  if (!game.checked) return { seed, checked: null };
  const { number, card } = game.checked;
  return { seed, checked: { number, verdict: verdictOn(game, number, card), board: calledView(game, card) } };
}

export function view(game: ChallengeBingo, members: Members): ChallengeView {
  const { stage, tableSize, pack, list, listTitle, ways, paper, roundId, pattern, prizes, result } = game;
  const shown: ChallengeView = {
    status: STATUS[stage],
    tableSize,
    pack,
    packs: PACK_NAMES,
    ownListLength: pack === 'own' ? list.length : 0,
    roundId,
    players: playersOf(game, members),
    winnerId: result?.winnerIds.length === 1 ? (result.winnerIds[0] ?? null) : null,
    result: result && resultView(game, result),
  };
  if (listTitle) shown.listTitle = listTitle;
  if (diff(USUAL_WAYS, ways).length > 0) shown.ways = ways;
  if (paper) shown.paper = paperView(game, paper);
  if (stage === 'lobby') return shown;

  if (isParty(game)) shown.latestMarks = latestMarks(game, members);
  if (hasCaller(game)) shown.calls = callsView(game);
  if (pattern !== 'line' || prizes.length > 0) shown.prize = { pattern, place: prizesFor(game).length + 1 };
  if (prizes.length > 0 || (result && (isParty(game) || paper))) shown.prizes = prizeViews(game);
  return shown;
}

export function seatView(game: ChallengeBingo, id: PlayerId): ChallengeSeatView {
  const { stage, pack, paper, result } = game;
  const board = boardOf(game, id);
  if (!board || board.hasLeft) {
    return {
      board: null,
      ...(game.sittingOut.includes(id) && { sitsOut: true }),
      ...(stage === 'lobby' && pack === 'own' && paper?.printerId === id && { list: game.list }),
    };
  }
  const seat: ChallengeSeatView = { board: boardView(game, board) };
  const won = result ? [result] : prizesFor(game);
  // A table's result names every winner.
  if ((isParty(game) || !result) && won.some(({ winnerIds }) => winnerIds.includes(id))) seat.hasWon = true;
  else if (isParty(game)) seat.place = placeOf(game, board);
  return seat;
}
