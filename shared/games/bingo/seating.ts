import { refuse, Refusal, type Problem } from '../../protocol/refusal.ts';
import type { PlayerId, Stage } from '../../protocol/view.ts';
import type { GameContext } from '../../rules/context.ts';
import type { Arrival, GameStanding } from '../../rules/game.ts';
import { fact } from '../../text/fact.ts';

export const FEWEST_PLAYERS = 2;
/** At a table. With more seats than this, it is a party. */
export const MOST_PLAYERS = 8;
export const MOST_AT_A_PARTY = 300;

/** Who plays a bingo, and who is next in line. */
export interface Seating {
  stage: Exclude<Stage, 'ended'>;
  tableSize: number;
  seated: PlayerId[];
  waiting: PlayerId[];
  wins: Record<PlayerId, number>;
}

export function newSeating(tableSize: number): Seating {
  return { stage: 'lobby', tableSize, seated: [], waiting: [], wins: {} };
}

export function isParty({ tableSize }: Pick<Seating, 'tableSize'>): boolean {
  return tableSize > MOST_PLAYERS;
}

/** How far the table grows by itself. Only the host turns a table into a party. */
export function mostSeats(seating: Pick<Seating, 'tableSize'>): number {
  return isParty(seating) ? MOST_AT_A_PARTY : MOST_PLAYERS;
}

function seatsNow(seating: Seating): boolean {
  return seating.stage === 'lobby' || isParty(seating);
}

function whyClosed(seating: Seating): Problem | null {
  const { seated, tableSize } = seating;
  if (!seatsNow(seating)) return { code: 'GAME_STARTED', reason: fact('bingo.gameStarted') };
  if (seated.length < tableSize) return null;
  return { code: 'GAME_FULL', reason: fact('bingo.gameFull', tableSize) };
}

/** `held` seats are kept for players who left this round and may come back to it. */
export function standingOf(seating: Seating, waitingOn: PlayerId[], held = 0): GameStanding {
  const { stage, seated, waiting } = seating;
  const openings = mostSeats(seating) - seated.length - held;
  return {
    stage,
    seated,
    waiting,
    openings,
    waitingOn,
    waitsOnHost: stage !== 'playing',
    closed: whyClosed(seating),
  };
}

export function seatWaiting(seating: Seating, context: GameContext): void {
  for (const playerId of seating.waiting.splice(0, seating.tableSize - seating.seated.length)) {
    seating.seated.push(playerId);
    context.log(fact('bingo.satDown', playerId));
    if (isParty(seating)) continue;
    context.notify({ type: 'player_joined', payload: { playerId } }, { except: playerId });
  }
}

export function sitDown(seating: Seating, { id, willWait, isInvited }: Arrival, context: GameContext): void {
  if (seating.seated.includes(id) || seating.waiting.includes(id)) return;
  const closed = whyClosed(seating);
  if (closed && !willWait) throw new Refusal(closed);
  seating.waiting.push(id);
  if (!closed) seatWaiting(seating, context);
  else if (isInvited && seatsNow(seating)) seatLatecomers(seating, context);
}

export function standUp(
  seating: Seating,
  id: PlayerId,
  reason: 'voluntary' | 'kicked',
  context: GameContext,
): void {
  const { seated } = seating;
  const seat = seated.indexOf(id);
  if (seat >= 0 && isParty(seating)) {
    // The last takes the empty seat, since moving everyone up would send each phone the whole list.
    const last = seated.pop();
    if (last && last !== id) seated[seat] = last;
  } else if (seat >= 0) {
    seated.splice(seat, 1);
    context.notify({ type: 'player_left', payload: { playerId: id, reason } });
  }
  seating.waiting = seating.waiting.filter((other) => other !== id);
  if (seatsNow(seating)) seatWaiting(seating, context);
}

/** The table grows for those in line, as far as it can. */
export function seatLatecomers(seating: Seating, context: GameContext): void {
  const wanted = seating.seated.length + seating.waiting.length;
  seating.tableSize = Math.min(mostSeats(seating), Math.max(seating.tableSize, wanted));
  seatWaiting(seating, context);
}

export function expectStage(seating: Seating, stage: Seating['stage']): void {
  if (seating.stage === stage) return;
  if (seating.stage === 'lobby') refuse('GAME_NOT_STARTED', fact('bingo.gameNotStarted'));
  if (seating.stage === 'between') refuse('GAME_OVER', fact('bingo.gameOver'));
  refuse('GAME_STARTED', fact('bingo.gameStarted'));
}

export function refuseUnseated(): never {
  refuse('NOT_SEATED', fact('bingo.notSeated'));
}

export function expectPlayers(seating: Seating, count: number): void {
  if (seating.seated.length < count) refuse('NOT_ENOUGH_PLAYERS', fact('bingo.notEnoughPlayers', count));
}

export function addWins(seating: Seating, winnerIds: readonly PlayerId[], change: 1 | -1): void {
  for (const id of winnerIds) seating.wins[id] = (seating.wins[id] ?? 0) + change;
}

export function announceResult(
  winnerIds: readonly PlayerId[],
  reason: 'winner' | 'draw' | 'forfeit',
  context: GameContext,
): void {
  const winnerId = winnerIds.length === 1 ? winnerIds[0] : null;
  const named = winnerIds.slice(0, MOST_PLAYERS);
  const payload = { winnerId, winnerIds: named, reason, timestamp: context.now };
  context.notify({ type: 'game_over', payload });
  if (winnerIds.length > 1) context.log(fact('bingo.wonTogether', [...winnerIds]));
  else if (winnerId) context.log(fact(reason === 'draw' ? 'bingo.sharedWin' : 'bingo.won', winnerId));
}
