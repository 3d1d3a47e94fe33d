import type { PlayerId } from '../../../protocol/view.ts';
import { isParty, MOST_PLAYERS } from '../../bingo/seating.ts';
import { boardOf } from '../play/boards.ts';
import { mayPlayOn, stands } from '../play/round.ts';
import type { Board, ChallengeBingo, Result } from '../state.ts';
import { NEXT_PATTERN } from '../ways.ts';
import { boardView, calledView } from './boards.ts';
import type { BoardView, PrizeView, ResultView } from './types.ts';

/** A party's result carries as many winners' boards as fit in this, and at least one. */
const BOARDS_CHARACTERS = 2600;
const BOARDS_SHOWN = 3;
const PRIZES_SHOWN = 5;
const NAMES_IN_A_PRIZE = 3;

function finalBoard(game: ChallengeBingo, { call, winnerIds }: Result, board: Board): [PlayerId, BoardView] {
  const { playerId, card } = board;
  const isCalledWin = call !== null && winnerIds.includes(playerId);
  return [playerId, isCalledWin ? calledView(game, card, game.calls.slice(0, call)) : boardView(game, board)];
}

function winnersBoards(game: ChallengeBingo, result: Result): Pick<ResultView, 'boards' | 'more'> {
  const { shownFrom } = game;
  const { winnerIds } = result;
  const boards = winnerIds
    .slice(shownFrom, shownFrom + BOARDS_SHOWN)
    .flatMap((id) => boardOf(game, id) ?? [])
    .map((board) => finalBoard(game, result, board));
  while (boards.length > 1 && JSON.stringify(boards).length > BOARDS_CHARACTERS) boards.pop();
  const more = (shownFrom + boards.length) % winnerIds.length;
  return { boards: Object.fromEntries(boards), ...(boards.length < winnerIds.length && { more }) };
}

export function resultView(game: ChallengeBingo, result: Result): ResultView {
  const patterns = new Set([NEXT_PATTERN[result.pattern], result.pattern]);
  const playOn = [...patterns].filter((pattern) => mayPlayOn(game, pattern));
  return {
    winnerIds: result.winnerIds.slice(0, MOST_PLAYERS),
    ...(result.winnerIds.length > MOST_PLAYERS && { winnerCount: result.winnerIds.length }),
    byLine: result.isComplete,
    ...(isParty(game)
      ? winnersBoards(game, result)
      : { boards: Object.fromEntries(game.boards.map((board) => finalBoard(game, result, board))) }),
    ...(stands(result) && { stands: true }),
    ...(playOn.length > 0 && { playOn }),
  };
}

export function prizeViews({ prizes, result }: ChallengeBingo): PrizeView[] {
  const all = result ? [...prizes, result] : prizes;
  return all
    .map(({ pattern, winnerIds, cards }, index) => ({
      pattern,
      place: all.slice(0, index).filter((earlier) => earlier.pattern === pattern).length + 1,
      winnerIds: winnerIds.slice(0, NAMES_IN_A_PRIZE),
      cards: cards.slice(0, NAMES_IN_A_PRIZE),
      count: winnerIds.length + cards.length,
    }))
    .slice(-PRIZES_SHOWN);
}
