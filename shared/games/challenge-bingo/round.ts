import { refuse, Refusal } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { GameContext } from '../../rules/context.ts';
import type { Actor } from '../../rules/command.ts';
import { completedLines, LINES_THROUGH, mostInALine } from '../bingo/lines.ts';
import { addWins, announceResult, expectStage, refuseUnseated, seatLatecomers } from '../bingo/seating.ts';
import { fact } from '../../text/fact.ts';
import type { Challenge } from './challenges.ts';
import { dealBoards } from './deal.ts';
import { challengesOf, PACKS } from './packs/index.ts';
import type { Board, ChallengeBingo, Result } from './state.ts';

function challengesIn(game: ChallengeBingo): Challenge[] {
  return game.pack === 'own' ? game.ownList : challengesOf(PACKS[game.pack]);
}

export function clearRound(game: ChallengeBingo, context: GameContext): void {
  game.stage = 'lobby';
  game.roundId = context.revision;
  game.boards = {};
  game.result = null;
  context.newMoment('round');
}

export function backToLobby(game: ChallengeBingo, context: GameContext): void {
  clearRound(game, context);
  seatLatecomers(game, context);
}

export function deal(game: ChallengeBingo, context: GameContext): void {
  clearRound(game, context);
  const challenges = challengesIn(game).map((challenge) => ({ ...challenge }));
  const timesDealt = challenges.map((_, index) => game.timesDealt[index] ?? 0);
  const layouts = dealBoards(challenges, game.seated.length, timesDealt, context.random);
  game.seated.forEach((id, seat) => {
    const layout = (layouts[seat] ?? []).filter((index) => index !== null);
    game.boards[id] = {
      challenges: layout.map((index) => challenges[index]?.text ?? ''),
      marked: layout.map(() => false),
    };
    for (const index of layout) timesDealt[index] = (timesDealt[index] ?? 0) + 1;
  });
  game.timesDealt = timesDealt;
  game.stage = 'playing';
  context.log(fact('challenge-bingo.newBoardsDealt'));
  context.notify({ type: 'start_game', payload: { timestamp: context.now } });
}

function finish(game: ChallengeBingo, result: Result, context: GameContext): void {
  game.stage = 'between';
  game.result = result;
  addWins(game, result.winnerIds, 1);
  announceResult(result.winnerIds, result.winnerIds.length === 1 ? 'winner' : 'draw', context);
}

export function mark(
  game: ChallengeBingo,
  id: PlayerId,
  square: number,
  marked: boolean,
  context: GameContext,
): void {
  if (game.stage === 'between') {
    throw new Refusal({ code: 'ROUND_LOCKED', reason: fact('challenge-bingo.roundLocked'), resumable: true });
  }
  expectStage(game, 'playing');
  const board = game.boards[id] ?? refuseUnseated();
  board.marked[square] = marked;
  context.log(
    marked
      ? fact('challenge-bingo.marked', id, board.challenges[square] ?? '')
      : fact('challenge-bingo.unmarked', id, board.challenges[square] ?? ''),
  );
  if (marked && completedLines(board.marked, LINES_THROUGH[square]).length > 0) {
    finish(game, { winnerIds: [id], winningSquare: square }, context);
  }
}

export function longestRun(board: Board | undefined): number {
  return board ? mostInALine(board.marked) : 0;
}

export function endWithClosestLine(game: ChallengeBingo, context: GameContext): void {
  expectStage(game, 'playing');
  const best = Math.max(1, ...game.seated.map((id) => longestRun(game.boards[id])));
  const winnerIds = game.seated.filter((id) => longestRun(game.boards[id]) === best);
  context.log(fact('challenge-bingo.tableEndedGame'));
  finish(game, { winnerIds, winningSquare: null }, context);
}

export function takeBackWin(game: ChallengeBingo, actor: Actor, context: GameContext): void {
  const { winnerIds, winningSquare } = game.result ?? refuse('NO_WIN', fact('challenge-bingo.noWin'));
  if (!actor.is('runner') && !(winningSquare !== null && winnerIds.includes(actor.seat))) {
    refuse('NOT_HOST', fact('challenge-bingo.notHost'));
  }
  for (const id of winnerIds) {
    const board = game.boards[id];
    if (board && winningSquare !== null) board.marked[winningSquare] = false;
  }
  addWins(game, winnerIds, -1);
  game.result = null;
  game.stage = 'playing';
  context.announce(fact('challenge-bingo.tookBackWin', actor.seat));
}
