import { refuse, ROUND_LOCKED } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import type { Actor, Table } from '../../room/game.ts';
import { completedLines, LINES_THROUGH, mostInALine } from '../bingo/lines.ts';
import { addWins, announceResult, expectStage, seatLatecomers } from '../bingo/seating.ts';
import type { Challenge } from './challenges.ts';
import { dealBoards } from './deal.ts';
import { challengesOf, PACKS } from './packs/index.ts';
import type { Board, ChallengeBingo, Result } from './state.ts';

function challengesIn(game: ChallengeBingo): Challenge[] {
  return game.pack === 'own' ? game.ownList : challengesOf(PACKS[game.pack]);
}

export function clearRound(game: ChallengeBingo, table: Table): void {
  game.stage = 'lobby';
  game.roundId = table.revision;
  game.boards = {};
  game.result = null;
  table.newMoment('round');
}

export function backToLobby(game: ChallengeBingo, table: Table): void {
  clearRound(game, table);
  seatLatecomers(game, table);
}

export function deal(game: ChallengeBingo, table: Table): void {
  clearRound(game, table);
  const challenges = challengesIn(game).map((challenge) => ({ ...challenge }));
  const timesDealt = challenges.map((_, index) => game.timesDealt[index] ?? 0);
  const layouts = dealBoards(challenges, game.seated.length, timesDealt, table.random);
  game.seated.forEach((id, seat) => {
    const layout = layouts[seat] ?? [];
    game.boards[id] = {
      challenges: layout.map((index) => challenges[index]?.text ?? ''),
      marked: layout.map(() => false),
    };
    for (const index of layout) timesDealt[index] = (timesDealt[index] ?? 0) + 1;
  });
  game.timesDealt = timesDealt;
  game.stage = 'playing';
  table.log('New boards were dealt.');
  table.notify({ type: 'start_game', payload: { timestamp: table.now } });
}

function finish(game: ChallengeBingo, result: Result, table: Table): void {
  game.stage = 'between';
  game.result = result;
  addWins(game, result.winnerIds, 1);
  announceResult(result.winnerIds, result.winnerIds.length === 1 ? 'winner' : 'draw', table);
}

export function mark(
  game: ChallengeBingo,
  id: PlayerId,
  square: number,
  marked: boolean,
  table: Table,
): void {
  if (game.stage === 'between') refuse(ROUND_LOCKED, 'The game was over before that mark arrived.');
  expectStage(game, 'playing');
  const board = game.boards[id] ?? refuse('NOT_SEATED', 'You will get a board in the next round.');
  board.marked[square] = marked;
  table.log(`${table.nameOf(id)} ${marked ? 'marked' : 'unmarked'} “${board.challenges[square] ?? ''}”.`);
  if (marked && completedLines(board.marked, LINES_THROUGH[square]).length > 0) {
    finish(game, { winnerIds: [id], winningSquare: square }, table);
  }
}

export function longestRun(board: Board | undefined): number {
  return board ? mostInALine(board.marked) : 0;
}

export function endWithClosestLine(game: ChallengeBingo, table: Table): void {
  expectStage(game, 'playing');
  const best = Math.max(1, ...game.seated.map((id) => longestRun(game.boards[id])));
  const winnerIds = game.seated.filter((id) => longestRun(game.boards[id]) === best);
  table.log('The table ended the game.');
  finish(game, { winnerIds, winningSquare: null }, table);
}

export function takeBackWin(game: ChallengeBingo, actor: Actor, table: Table): void {
  const { winnerIds, winningSquare } = game.result ?? refuse('NO_WIN', 'There is no win to take back.');
  if (!actor.runsPlay && !(winningSquare !== null && winnerIds.includes(actor.seat))) {
    refuse('NOT_HOST', 'Only the winner or the host can take back a win.');
  }
  for (const id of winnerIds) {
    const board = game.boards[id];
    if (board && winningSquare !== null) board.marked[winningSquare] = false;
  }
  addWins(game, winnerIds, -1);
  game.result = null;
  game.stage = 'playing';
  table.announce(`${table.nameOf(actor.seat)} took back the win. Play on!`);
}
