import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { POKER_LIMITS } from '../limits.ts';
import { chipsBehind, inHand, lineOf } from '../lookups.ts';
import type { LedgerEntry, LedgerRecord } from '../night/records.ts';
import { formatMoney } from '../../../currency.ts';
import { toMoney } from '../bank/money.ts';
import type { LedgerLine } from '../bank/night.ts';
import type { Poker, Seat } from '../state.ts';
import { sumOf } from '../sums.ts';
import { fact } from '../../../text/fact.ts';

export const ledgerScope = (id: PlayerId): string => `ledger:${id}`;

/** For the log: chips that are bought or sold, with their price. */
export function withPrice({ settings: { chipValue } }: Poker, chips: number): string {
  return chipValue ? `${chips} (${formatMoney(toMoney(chips, chipValue), chipValue, 'en')})` : `${chips}`;
}

/** For the log: chips in play, which have no price in a tournament. */
export function inChips(game: Poker, chips: number): string {
  return game.tournament?.started ? `${chips}` : withPrice(game, chips);
}

export function totalBoughtIn(game: Poker): number {
  return sumOf(game.ledger, ({ boughtIn }) => boughtIn);
}

export function isWithinLimit(game: Poker, chips: number): boolean {
  return totalBoughtIn(game) + chips <= POKER_LIMITS.chips;
}

export function openLine(game: Poker, playerId: PlayerId): LedgerLine {
  const existing = lineOf(game, playerId);
  if (existing) return existing;
  const line = { playerId, boughtIn: 0, cashedOut: 0, net: 0, money: null, paidChips: 0, paidMoney: 0 };
  game.ledger.push(line);
  return line;
}

export function recordEntry(game: Poker, entry: LedgerEntry, context: GameContext): void {
  context.record('ledger', { ...entry, night: game.night } satisfies LedgerRecord);
  context.newMoment(ledgerScope(entry.playerId));
}

/** Enters chips bought, which the caller then hands over. Says what kind of purchase it was. */
export function enterBuyIn(
  game: Poker,
  seat: Seat,
  chips: number,
  context: GameContext,
  isNewSeat = false,
): string {
  if (!isWithinLimit(game, chips)) {
    refuse('TOO_MANY_CHIPS', fact('poker.tooManyChips', POKER_LIMITS.chips));
  }
  const { id: playerId, seatNumber } = seat;
  const entry: LedgerEntry =
    isNewSeat || !lineOf(game, playerId)
      ? { type: 'buy-in', playerId, chips, seatNumber }
      : { type: chipsBehind(game, seat) === 0 ? 'rebuy' : 'top-up', playerId, chips };
  openLine(game, playerId).boughtIn += chips;
  recordEntry(game, entry, context);
  return entry.type;
}

/** Enters chips that the caller takes off the table. */
export function enterCashOut(
  game: Poker,
  id: PlayerId,
  chips: number,
  leftSeat: boolean,
  context: GameContext,
): void {
  openLine(game, id).cashedOut += chips;
  const kind = game.tournament?.started
    ? { type: 'forfeit' as const }
    : { type: 'cash-out' as const, leftSeat };
  recordEntry(game, { ...kind, playerId: id, chips }, context);
}

/** Chips bought during a hand wait for its end. Gives the words for the log, such as "a rebuy of 500". */
export function addChips(game: Poker, seat: Seat, chips: number, context: GameContext): string {
  const kind = enterBuyIn(game, seat, chips, context);
  const isPlaying = inHand(game, seat.id) !== undefined;
  seat[isPlaying ? 'pendingChips' : 'stack'] += chips;
  seat.requestedChips = 0;
  return `a ${kind} of ${withPrice(game, chips)}${isPlaying ? ', from the next hand' : ''}`;
}

/** Changes the chips behind at once, even in a hand. The ledger is the caller's to keep. */
export function shiftStack(game: Poker, seat: Seat, change: number): void {
  const behind = chipsBehind(game, seat);
  if (behind + change < 0) refuse('INVALID_AMOUNT', fact('poker.playerOnly', behind));
  seat.stack += change;
  const player = inHand(game, seat.id);
  if (!player) return;
  player.stack += change;
  if (player.stack === 0) Object.assign(player, { allIn: true, advance: null });
}

export function cashOutStack(game: Poker, seat: Seat, leftSeat: boolean, context: GameContext): void {
  if (seat.stack === 0) return;
  context.log(
    game.tournament?.started
      ? fact('poker.forfeits', seat.id, inChips(game, seat.stack))
      : fact('poker.cashesOut', seat.id, inChips(game, seat.stack)),
  );
  enterCashOut(game, seat.id, seat.stack, leftSeat, context);
  seat.stack = 0;
}
