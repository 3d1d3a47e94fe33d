import type { PlayerId } from '../../../protocol/view.ts';
import { apportion, sum, sumOf } from '../sums.ts';
import { asPayments } from './extras.ts';
import { isRounded, toChips, toMoney, toMoneyTogether, type ChipValue } from './money.ts';
import { isUndecided, type Night, type Payment, type Placing } from './night.ts';
import { clears, fewestPayments, type Balance } from './settle.ts';

/** The payments made, and whatever else counts as one. */
function handedOver({ payments, extras }: Night): Payment[] {
  return [...payments, ...extras.flatMap(asPayments)];
}

/** What someone has paid, less what they have been paid. */
function paidBy(payments: readonly Payment[], id: PlayerId): { paidChips: number; paidMoney: number } {
  const paid = { paidChips: 0, paidMoney: 0 };
  for (const { from, to, amount, money } of payments) {
    const column = money === null ? 'paidChips' : 'paidMoney';
    if (from === id) paid[column] += money ?? amount;
    if (to === id) paid[column] -= money ?? amount;
  }
  return paid;
}

/** Each net in money. Whoever has paid up stays level, however later play rounds. */
function cashNets(night: Night, value: ChipValue): number[] {
  const { ledger, settlement } = night;
  const shown = ledger.map(({ money }) => money ?? 0);
  // Only play or a new price moves a net, so a tick never shifts a cent from one player to another.
  const holds = ledger.every(({ net, money }) => money !== null && isRounded(net, money, value));
  if (holds && sum(shown) === 0) return shown;
  const payments = handedOver(night);
  const settled = ledger.map(({ playerId }) => {
    const { paidMoney } = paidBy(payments, playerId);
    const isDue = settlement.some(({ from, to }) => from === playerId || to === playerId);
    return isDue || paidMoney === 0 ? null : -paidMoney;
  });
  const nets = ledger.map(({ net }) => net);
  return toMoneyTogether(nets, value, settled);
}

/** Prizes that add up to the pool stay as they are. A new price keeps their proportions. */
function pricePrizes(results: Placing[], value: ChipValue | null): void {
  const pool = sumOf(results, ({ prize }) => prize);
  const isPriced = results.some(({ money }) => money);
  const weights = results.map(({ money, prize }) => (isPriced ? (money ?? 0) : prize));
  const prizes = value ? apportion(toMoney(pool, value), weights) : [];
  for (const [index, placing] of results.entries()) placing.money = prizes[index] ?? null;
}

/** What each line paid to enter a tournament, adding up to its prize pool. */
export function entryFees({ ledger }: Pick<Night, 'ledger'>, value: ChipValue): number[] {
  const bought = ledger.map(({ boughtIn }) => boughtIn);
  return toMoneyTogether(bought, value);
}

function netsInMoney(night: Night): number[] {
  const { ledger, chipValue, results } = night;
  if (!chipValue || (night.startingStack !== null && !results)) return [];
  if (!results) return cashNets(night, chipValue);
  const fees = entryFees(night, chipValue);
  return ledger.map(
    (line, index) =>
      (results.find(({ playerId }) => playerId === line.playerId)?.money ?? 0) - (fees[index] ?? 0),
  );
}

/** What each person is still owed: in money if the table has a chip value, otherwise in chips. */
function balancesOf(night: Night): Balance[] {
  const { ledger, chipValue } = night;
  const payments = handedOver(night);
  // Undo can take away the buy-in of someone who has paid or been paid.
  const ids = [...ledger.map(({ playerId }) => playerId), ...payments.flatMap(({ from, to }) => [from, to])];
  const people = [...new Set(ids)].map((id, index) => ({
    id,
    net: ledger[index]?.net ?? 0,
    money: ledger[index]?.money ?? 0,
    ...paidBy(payments, id),
  }));
  if (!chipValue) return people.map(({ id, net, paidChips }) => ({ id, amount: net + paidChips }));
  const paidBeforeThePrice = toMoneyTogether(
    people.map(({ paidChips }) => paidChips),
    chipValue,
    people.map(({ net, money, paidChips }) => (net + paidChips === 0 ? -money : null)),
  );
  return people.map(({ id, money, paidMoney }, index) => ({
    id,
    amount: money + paidMoney + (paidBeforeThePrice[index] ?? 0),
  }));
}

/** Works out what is still due, from the nets as they stand and the payments made. */
export function settle(night: Night): void {
  const { chipValue } = night;
  for (const line of night.ledger) Object.assign(line, paidBy(night.payments, line.playerId));
  const balances = isUndecided(night) ? [] : balancesOf(night);
  // While the payments on show still clear everyone they stay, so ticking one off never reshuffles the rest.
  const shown = night.settlement.map(({ from, to, amount, money }) => ({
    from,
    to,
    amount: money ?? amount,
  }));
  night.settlement = (clears(shown, balances) ? shown : fewestPayments(balances)).map(
    ({ from, to, amount }): Payment =>
      chipValue
        ? { from, to, amount: Math.max(1, toChips(amount, chipValue)), money: amount }
        : { from, to, amount, money: null },
  );
}

/** Turns the nets in chips and the prizes into money, and settles them. */
export function reckon(night: Night): void {
  if (night.results) pricePrizes(night.results, night.chipValue);
  const nets = netsInMoney(night);
  for (const [index, line] of night.ledger.entries()) line.money = nets[index] ?? null;
  settle(night);
}
