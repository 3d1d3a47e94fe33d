import { SECOND_MS } from '../../protocol/limits.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { randomBelow } from '../../random.ts';
import type { Actor, Company, Table } from '../../room/game.ts';
import { addWins, announceResult, expectStage, FEWEST_PLAYERS, seatLatecomers } from '../bingo/seating.ts';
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

export function isPaused(game: NumberBingo, { people }: Company): boolean {
  const present = game.seated.filter((id) => people[id]?.awaySince === null);
  return onTurn(game) !== null && present.length < FEWEST_PLAYERS;
}

/** When anyone may skip the player on turn. */
export function skippableAt(game: NumberBingo, { people }: Company): number | null {
  const awaySince = people[onTurn(game) ?? '']?.awaySince ?? null;
  return awaySince === null ? null : awaySince + SKIP_AFTER_AWAY_MS;
}

export function hasBingo(game: NumberBingo, id: PlayerId): boolean {
  return linesOn(game.cards[id] ?? [], calledNumbers(game)).length >= LINES_TO_WIN;
}

export function keepTimer(game: NumberBingo, table: Table): void {
  const isIdle = game.idleTurns >= IDLE_LAPS * game.seated.length;
  if (game.turnSeconds === null || onTurn(game) === null || isIdle || isPaused(game, table))
    game.turnEndsAt = null;
  else game.turnEndsAt ??= table.now + game.turnSeconds * SECOND_MS;
}

export function giveTurn(game: NumberBingo, index: number, table: Table): void {
  game.turnIndex = index % game.seated.length;
  game.turnEndsAt = null;
  keepTimer(game, table);
  table.newMoment('turn');
}

export function fillCards(game: NumberBingo, ids: readonly PlayerId[], table: Table): void {
  for (const id of ids) game.cards[id] = filled([...(game.cards[id] ?? [])], table.random);
}

export function clearRound(game: NumberBingo, table: Table): void {
  Object.assign(game, { stage: 'lobby', cards: {}, calls: [], turnIndex: 0, idleTurns: 0 });
  game.turnEndsAt = game.resultAt = game.result = null;
  table.newMoment('round');
}

export function openLobby(game: NumberBingo, table: Table): void {
  clearRound(game, table);
  seatLatecomers(game, table);
  fillCards(game, game.seated, table);
}

export function start(game: NumberBingo, table: Table): void {
  fillCards(game, game.seated, table);
  game.stage = 'playing';
  const firstPlayerIndex = randomBelow(game.seated.length, table.random);
  giveTurn(game, firstPlayerIndex, table);
  table.log(`A new game. ${table.nameOf(onTurn(game) ?? '')} calls first.`);
  table.notify({ type: 'start_game', payload: { firstPlayerIndex, timestamp: table.now } });
}

function playerToCall(game: NumberBingo, table: Table): PlayerId {
  expectStage(game, 'playing');
  if (isPaused(game, table)) refuse('GAME_PAUSED', 'The game waits until two players are here.');
  return onTurn(game) ?? refuse('INVALID_TURN', 'Someone has bingo, so calling has stopped.');
}

export function call(game: NumberBingo, number: number, id: PlayerId, table: Table): void {
  if (playerToCall(game, table) !== id) refuse('INVALID_TURN', 'It is not your turn.');
  if (calledNumbers(game).includes(number))
    refuse('NUMBER_ALREADY_CALLED', `${number} has been called already.`);
  game.calls.push({ number, calledBy: id });
  game.idleTurns = 0;
  const called = calledNumbers(game);
  if (game.seated.some((player) => linesOn(game.cards[player] ?? [], called).length >= LINES_TO_WIN)) {
    game.resultAt = table.now + BINGO_WINDOW_MS;
  }
  giveTurn(game, game.turnIndex + 1, table);
  table.log(`${table.nameOf(id)} called ${number}.`);
  const payload = { number, calledBy: id, nextTurnIndex: game.turnIndex, timestamp: table.now };
  table.notify({ type: 'number_called', payload });
}

export function skip(game: NumberBingo, actor: Actor, table: Table): void {
  const id = playerToCall(game, table);
  const isOverdue = table.now >= (skippableAt(game, table) ?? Infinity);
  if (!actor.runsPlay && !(isOverdue && game.seated.includes(actor.seat))) {
    refuse('NOT_HOST', 'Only the host can skip a player who has not been away for 30 seconds.');
  }
  table.announce(`${table.nameOf(actor.seat)} skipped ${table.nameOf(id)}.`);
  game.idleTurns = 0;
  giveTurn(game, game.turnIndex + 1, table);
}

export function timeUp(game: NumberBingo, table: Table): void {
  table.announce(`${table.nameOf(onTurn(game) ?? '')} ran out of time.`);
  game.idleTurns += 1;
  giveTurn(game, game.turnIndex + 1, table);
}

export function finish(game: NumberBingo, result: Result, table: Table): void {
  game.stage = 'between';
  game.result = result;
  game.turnEndsAt = game.resultAt = null;
  addWins(game, result.winnerIds, 1);
  announceResult(result.winnerIds, result.reason, table);
}

/** Every card counts, whoever pressed first, so a slow connection never costs a game. */
export function showResult(game: NumberBingo, table: Table): void {
  const winnerIds = game.seated.filter((id) => hasBingo(game, id));
  finish(game, { winnerIds, reason: winnerIds.length === 1 ? 'winner' : 'draw' }, table);
}
