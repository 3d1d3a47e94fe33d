import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { POKER_LIMITS } from '../limits.ts';
import { chipsBehind, inHand, lineOf } from '../lookups.ts';
import type { LedgerEntry, LedgerRecord } from '../night/records.ts';
import { isMoney, moneyOf, toMoney } from '../bank/money.ts';
import type { LedgerLine } from '../bank/night.ts';
import type { Poker, Seat } from '../state.ts';
import { sumOf } from '../sums.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import type { Scope } from '../../../rules/scopes.ts';

const PURCHASES = { 'buy-in': 'poker.aBuyIn', rebuy: 'poker.aRebuy', 'top-up': 'poker.aTopUp' } as const;

export const ledgerScope = (id: PlayerId): Scope => `ledger:${id}`;

/** For the log: chips that are bought or sold, with their price. */
export function withPrice({ settings: { chipValue } }: Poker, chips: number): Fact {
  if (!chipValue) return fact('poker.count', chips);
  if (isMoney(chipValue)) return fact('poker.money', moneyOf(chips, chipValue));
  return fact('poker.priced', chips, moneyOf(toMoney(chips, chipValue), chipValue));
}

/** For the log: chips in play, which have no price in a tournament. */
export function inChips(game: Poker, chips: number): Fact {
  return game.tournament?.started ? fact('poker.count', chips) : withPrice(game, chips);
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

/** Enters chips bought, which the caller then hands over. Gives the words for the log: "a rebuy of 500". */
export function enterBuyIn(
  game: Poker,
  seat: Seat,
  chips: number,
  context: GameContext,
  isNewSeat = false,
): Fact {
  if (!isWithinLimit(game, chips)) {
    refuse('TOO_MANY_CHIPS', fact('poker.tooManyChips', POKER_LIMITS.chips));
  }
  const { id: playerId, seatNumber } = seat;
  const entry: LedgerEntry & { type: keyof typeof PURCHASES } =
    isNewSeat || !lineOf(game, playerId)
      ? { type: 'buy-in', playerId, chips, seatNumber }
      : { type: chipsBehind(game, seat) === 0 ? 'rebuy' : 'top-up', playerId, chips };
  openLine(game, playerId).boughtIn += chips;
  recordEntry(game, entry, context);
  return fact(PURCHASES[entry.type], withPrice(game, chips));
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

/** Chips bought during a hand wait for its end, unless it is an open pot. Gives the words for the log. */
export function addChips(game: Poker, seat: Seat, chips: number, context: GameContext): Fact {
  const purchase = enterBuyIn(game, seat, chips, context);
  const waits = inHand(game, seat.id) !== undefined && game.hand?.street !== 'open';
  if (waits) seat.pendingChips += chips;
  else shiftStack(game, seat, chips);
  seat.requestedChips = 0;
  return waits ? fact('poker.fromNextHand', purchase) : purchase;
}

/** Changes the chips behind at once, even in a hand. The ledger is the caller's to keep. */
export function shiftStack(game: Poker, seat: Seat, change: number): void {
  const behind = chipsBehind(game, seat);
  if (behind + change < 0) refuse('INVALID_AMOUNT', fact('poker.hasOnly', behind));
  // A misdeal must still be able to take back what they have won from an open pot.
  if (seat.stack + change < 0) refuse('HAND_IN_PROGRESS', fact('poker.chipsStayInHand'));
  seat.stack += change;
  const player = inHand(game, seat.id);
  if (!player) return;
  player.stack += change;
  if (player.stack === 0 && game.hand?.street !== 'open')
    Object.assign(player, { allIn: true, advance: null });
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
