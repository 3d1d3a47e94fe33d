import type { Card } from '../cards.ts';
import { calledOn, hasCaller, markedOn, textOf } from '../play/boards.ts';
import type { Board, ChallengeBingo } from '../state.ts';
import type { BoardView } from './types.ts';

/** A board that has not changed keeps its view, which a diff then skips. */
const known = new WeakMap<Board, { list: ChallengeBingo['list']; view: BoardView }>();

function plainView(game: ChallengeBingo, board: Board): BoardView {
  const earlier = known.get(board);
  if (earlier?.list === game.list) return earlier.view;
  const view = { challenges: board.card.map((index) => textOf(game, index)), marked: markedOn(board) };
  known.set(board, { list: game.list, view });
  return view;
}

export function boardView(game: ChallengeBingo, board: Board): BoardView {
  const view = plainView(game, board);
  return hasCaller(game) ? { ...view, called: calledOn(board.card, new Set(game.calls)) } : view;
}

/** A card with every called square marked, as a called win counts it. */
export function calledView(game: ChallengeBingo, card: Card, calls = game.calls): BoardView {
  return { challenges: card.map((index) => textOf(game, index)), marked: calledOn(card, new Set(calls)) };
}
