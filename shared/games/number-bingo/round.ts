import { SECOND_MS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { randomBelow } from '../../random.ts';
import type { Members, GameContext } from '../../rules/context.ts';
import type { Actor } from '../../rules/command.ts';
import { addWins, announceResult, expectStage, FEWEST_PLAYERS, seatLatecomers } from '../bingo/seating.ts';
import { fact } from '../../text/fact.ts';
import { filled, LINES_TO_WIN, linesOn } from './card.ts';
import type { NumberBingo, Result } from './state.ts';

const BINGO_WINDOW_MS = 10 * SECOND_MS;
const SKIP_AFTER_AWAY_MS = 30 * SECOND_MS;
/** A table that has wandered off must not keep its room awake for ever. */
const IDLE_LAPS = 3;

export function calledNumbers(game: NumberBingo): number[] {
  return game.calls.map(({ number }) => number);
}

export function onTurn(game: NumberBingo): PlayerId | null {
  return game.stage === 'playing' && game.resultAt === null ? (game.seated[game.turnIndex] ?? null) : null;
}

export function isPaused(game: NumberBingo, { people }: Members): boolean {
  const present = game.seated.filter((id) => people[id]?.awaySince === null);
  return onTurn(game) !== null && present.length < FEWEST_PLAYERS;
}

/** When anyone may skip the player on turn. */
export function skippableAt(game: NumberBingo, { people }: Members): number | null {
  const awaySince = people[onTurn(game) ?? '']?.awaySince ?? null;
  return awaySince === null ? null : awaySince + SKIP_AFTER_AWAY_MS;
}

export function hasBingo(game: NumberBingo, id: PlayerId): boolean {
  return linesOn(game.cards[id] ?? [], calledNumbers(game)).length >= LINES_TO_WIN;
}

function isIdle(game: NumberBingo): boolean {
  return game.idleTurns >= IDLE_LAPS * game.seated.length;
}

export function keepTimer(game: NumberBingo, context: GameContext): void {
  if (game.turnSeconds === null || onTurn(game) === null || isIdle(game) || isPaused(game, context))
    game.turnEndsAt = null;
  else game.turnEndsAt ??= context.now + game.turnSeconds * SECOND_MS;
}

export function giveTurn(game: NumberBingo, index: number, context: GameContext): void {
  game.turnIndex = index % game.seated.length;
  game.turnEndsAt = null;
  keepTimer(game, context);
  context.newMoment('turn');
}

export function fillCards(game: NumberBingo, ids: readonly PlayerId[], context: GameContext): void {
  for (const id of ids) game.cards[id] = filled([...(game.cards[id] ?? [])], context.random);
}

export function clearRound(game: NumberBingo, context: GameContext): void {
  Object.assign(game, { stage: 'lobby', cards: {}, calls: [], turnIndex: 0, idleTurns: 0 });
  game.turnEndsAt = game.resultAt = game.result = null;
  context.newMoment('round');
}

export function openLobby(game: NumberBingo, context: GameContext): void {
  clearRound(game, context);
  seatLatecomers(game, context);
  fillCards(game, game.seated, context);
}

export function start(game: NumberBingo, context: GameContext): void {
  fillCards(game, game.seated, context);
  game.stage = 'playing';
  const firstPlayerIndex = randomBelow(game.seated.length, context.random);
  giveTurn(game, firstPlayerIndex, context);
  context.log(fact('number-bingo.callsFirst', onTurn(game) ?? ''));
  context.notify({ type: 'start_game', payload: { firstPlayerIndex, timestamp: context.now } });
}

function playerToCall(game: NumberBingo, context: GameContext): PlayerId {
  expectStage(game, 'playing');
  if (isPaused(game, context)) refuse('GAME_PAUSED', fact('number-bingo.gamePaused'));
  return onTurn(game) ?? refuse('INVALID_TURN', fact('number-bingo.callingStopped'));
}

export function call(game: NumberBingo, number: number, id: PlayerId, context: GameContext): void {
  if (playerToCall(game, context) !== id) refuse('INVALID_TURN', fact('number-bingo.notYourTurn'));
  if (calledNumbers(game).includes(number))
    refuse('NUMBER_ALREADY_CALLED', fact('number-bingo.numberAlreadyCalled', number));
  game.calls.push({ number, calledBy: id });
  game.idleTurns = 0;
  const called = calledNumbers(game);
  if (game.seated.some((player) => linesOn(game.cards[player] ?? [], called).length >= LINES_TO_WIN)) {
    game.resultAt = context.now + BINGO_WINDOW_MS;
  }
  giveTurn(game, game.turnIndex + 1, context);
  context.log(fact('number-bingo.called', id, number));
  const payload = { number, calledBy: id, nextTurnIndex: game.turnIndex, timestamp: context.now };
  context.notify({ type: 'number_called', payload });
}

export function skip(game: NumberBingo, actor: Actor, context: GameContext): void {
  const id = playerToCall(game, context);
  const isOverdue = context.now >= (skippableAt(game, context) ?? Infinity);
  if (!actor.is('runner') && !(isOverdue && game.seated.includes(actor.seat))) {
    refuse('NOT_HOST', fact('number-bingo.cannotSkip'));
  }
  context.announce(fact('number-bingo.skipped', actor.seat, id));
  game.idleTurns = 0;
  giveTurn(game, game.turnIndex + 1, context);
}

export function timeUp(game: NumberBingo, context: GameContext): void {
  context.announce(fact('number-bingo.timeUp', onTurn(game) ?? ''));
  game.idleTurns += 1;
  giveTurn(game, game.turnIndex + 1, context);
  if (isIdle(game)) context.announce(fact('number-bingo.turnTimerStopped'));
}

export function finish(game: NumberBingo, result: Result, context: GameContext): void {
  game.stage = 'between';
  game.result = result;
  game.turnEndsAt = game.resultAt = null;
  addWins(game, result.winnerIds, 1);
  announceResult(result.winnerIds, result.reason, context);
}

/** Every card counts, whoever pressed first, so a slow connection never costs a game. */
export function showResult(game: NumberBingo, context: GameContext): void {
  const winnerIds = game.seated.filter((id) => hasBingo(game, id));
  finish(game, { winnerIds, reason: winnerIds.length === 1 ? 'winner' : 'draw' }, context);
}
