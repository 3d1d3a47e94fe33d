import { refuse } from '../../../protocol/refusal.ts';
import type { Actor } from '../../../rules/command.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import type { Pattern } from '../../bingo/lines.ts';
import { addWins, expectStage, isParty, seatLatecomers } from '../../bingo/seating.ts';
import { challengesOf, PACKS } from '../packs/index.ts';
import type { ChallengeBingo, Result, Round } from '../state.ts';
import { NEXT_PATTERN } from '../ways.ts';
import { boardOf, dealCards, dealTable, recount, setMark, toGoAtFirst } from './boards.ts';
import { startTimer } from './calls.ts';
import { contenders, finish, prizesFor, settle } from './prizes.ts';

/** More than any party has prizes for. */
const MOST_PRIZES = 20;

export function noRound(): Round {
  return {
    boards: [],
    boardIndexes: {},
    stock: null,
    marksMade: 0,
    calls: [],
    nextCallAt: null,
    checked: null,
    prizes: [],
    result: null,
    shownFrom: 0,
  };
}

export function clearRound(game: ChallengeBingo, context: GameContext): void {
  Object.assign(game, noRound());
  game.stage = 'lobby';
  game.roundId = context.revision;
  game.pattern = game.ways.pattern;
  context.newMoment('round');
  context.newMoment('call');
}

export function backToLobby(game: ChallengeBingo, context: GameContext): void {
  clearRound(game, context);
  seatLatecomers(game, context);
}

export function deal(game: ChallengeBingo, context: GameContext): void {
  clearRound(game, context);
  if (game.pack !== 'own') game.list = challengesOf(PACKS[game.pack]);
  if (isParty(game) || game.ways.balls) dealCards(game, game.seated, context);
  else if (game.seated.length > 0) dealTable(game, context);
  resume(game, context);
  context.log(fact('challenge-bingo.newBoardsDealt'));
  context.notify({ type: 'start_game', payload: { timestamp: context.now } });
}

function resume(game: ChallengeBingo, context: GameContext): void {
  game.stage = 'playing';
  game.result = null;
  game.checked = null;
  startTimer(game, context);
}

/** Only someone who has come closer than an empty board can be the closest. */
export function endWithClosest(game: ChallengeBingo, context: GameContext): void {
  expectStage(game, 'playing');
  const boards = contenders(game);
  const best = Math.min(toGoAtFirst(game) - 1, ...boards.map(({ toGo }) => toGo));
  const winnerIds = boards.filter(({ toGo }) => toGo === best).map(({ playerId }) => playerId);
  context.log(fact('challenge-bingo.tableEndedGame'));
  finish(game, { winnerIds, isComplete: false }, context);
}

/** No slip of a finger is behind a called win, or one by a board that had the pattern before it was played for. */
export function stands({ isComplete, winningSquare, call, winnerIds }: Result): boolean {
  return call !== null || (isComplete && winningSquare === null && winnerIds.length > 0);
}

export function takeBackWin(game: ChallengeBingo, actor: Actor, context: GameContext): void {
  const result = game.result ?? refuse('NO_WIN', fact('challenge-bingo.noWin'));
  const { winnerIds, winningSquare } = result;
  if (stands(result)) refuse('WIN_STANDS', fact('challenge-bingo.winStands'));
  if (!actor.is('runner') && !(winningSquare !== null && winnerIds.includes(actor.seat))) {
    refuse('NOT_HOST', fact('challenge-bingo.notHost'));
  }
  for (const id of winnerIds) {
    const board = boardOf(game, id);
    if (!board || winningSquare === null) continue;
    setMark(board, winningSquare, false);
    delete board.latest;
    recount(game, board);
  }
  addWins(game, winnerIds, -1);
  resume(game, context);
  context.announce(fact('challenge-bingo.tookBackWin', actor.seat));
}

/** Whether there is a prize left to play for with this pattern, and someone who could win it. */
export function mayPlayOn(game: ChallengeBingo, pattern: Pattern): boolean {
  const { result, prizes, seated, paper } = game;
  if (!result?.isComplete || prizes.length + 1 >= MOST_PRIZES) return false;
  const placed = new Set(
    [...prizes, result].flatMap((won) => (won.pattern === pattern ? won.winnerIds : [])),
  );
  return paper !== null || seated.some((id) => !placed.has(id));
}

export function playOn(game: ChallengeBingo, wanted: Pattern | undefined, context: GameContext): void {
  expectStage(game, 'between');
  const pattern = wanted ?? NEXT_PATTERN[game.pattern];
  if (!game.result || !mayPlayOn(game, pattern)) refuse('NO_PRIZE_LEFT', fact('challenge-bingo.noPrizeLeft'));
  game.prizes.push(game.result);
  game.pattern = pattern;
  resume(game, context);
  // Someone may have the new pattern already, and then the stage does not change by itself.
  context.newMoment('stage');
  const prize = fact(`challenge-bingo.${pattern}`);
  const place = prizesFor(game).length + 1;
  context.announce(
    place > 1
      ? fact('challenge-bingo.playingOnForPlace', prize, place)
      : fact('challenge-bingo.playingOn', prize),
  );
  const calls = new Set(game.calls);
  const boards = contenders(game);
  for (const board of game.boards) recount(game, board, calls);
  settle(game, boards, context);
}
