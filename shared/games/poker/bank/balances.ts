import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { chipsBehind, lineOf, seatOf } from '../lookups.ts';
import { toChips, toMoneyTogether } from './money.ts';
import { clears, fewestPayments, type Balance } from './settle.ts';
import type { Payment, Poker } from '../state.ts';
import { sum, sumOf } from '../sums.ts';

export function netOf(game: Poker, id: PlayerId): number {
  const seat = seatOf(game, id);
  const line = lineOf(game, id);
  return (seat ? seat.stack + seat.pendingChips : 0) + (line ? line.cashedOut - line.boughtIn : 0);
}

export function isConserved(game: Poker): boolean {
  const { seats, hand, ledger } = game;
  const piles = [
    ...seats.map((seat) => chipsBehind(game, seat)),
    ...(hand?.players.map(({ bet }) => bet) ?? []),
    ...(hand?.pots.map(({ amount }) => amount) ?? []),
    ...seats.map(({ pendingChips }) => pendingChips),
  ];
  const bought = sumOf(ledger, ({ boughtIn, cashedOut }) => boughtIn - cashedOut);
  const afterCancelling = sumOf(seats, ({ stack, pendingChips }) => stack + pendingChips);
  const areWhole = piles.every((chips) => Number.isInteger(chips) && chips >= 0);
  return areWhole && sum(piles) === bought && afterCancelling === bought;
}

/** The money that each person has settled for, or null if they have not. Later rounding must not reopen it. */
function settledMoney({ ledger, settlement }: Poker): (number | null)[] {
  return ledger.map(({ playerId, paidMoney }) => {
    const isDue = settlement.some(({ from, to }) => from === playerId || to === playerId);
    return isDue || paidMoney === 0 ? null : -paidMoney;
  });
}

/** What each person is still owed: in money if the table has a chip value, otherwise in chips. */
function balancesOf(game: Poker): Balance[] {
  const { ledger } = game;
  const { chipValue } = game.settings;
  const chips = ledger.map(({ net, paidChips }) => net + paidChips);
  const owed = chipValue ? toMoneyTogether(chips, chipValue, settledMoney(game)) : chips;
  return ledger.map(({ playerId, paidMoney }, index) => ({
    id: playerId,
    amount: (owed[index] ?? 0) + paidMoney,
  }));
}

/** Brings the nets and the settlement up to date. */
export function reckon(game: Poker, context: GameContext): void {
  const { chipValue } = game.settings;
  // A tournament's chips are not money until its prizes are paid.
  const isUndecided = game.tournament?.results === null;
  const nets = game.ledger.map(({ playerId }) => netOf(game, playerId));
  const money = chipValue && !isUndecided ? toMoneyTogether(nets, chipValue, settledMoney(game)) : [];
  for (const [index, line] of game.ledger.entries()) {
    Object.assign(line, { net: nets[index], money: money[index] ?? null });
  }

  const balances = isUndecided ? [] : balancesOf(game);
  // While the payments on show still clear everyone they stay, so ticking one off never reshuffles the rest.
  const shown = game.settlement.map(({ from, to, amount, money }) => ({ from, to, amount: money ?? amount }));
  const settlement = (clears(shown, balances) ? shown : fewestPayments(balances)).map(
    ({ from, to, amount }): Payment =>
      chipValue
        ? { from, to, amount: Math.max(1, toChips(amount, chipValue)), money: amount }
        : { from, to, amount, money: null },
  );
  if (JSON.stringify(settlement) === JSON.stringify(game.settlement)) return;
  game.settlement = settlement;
  context.newMoment('settlement');
}
