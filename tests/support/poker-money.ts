import assert from 'node:assert/strict';
import { sumOf } from '#shared/games/poker/sums.ts';

const flow = (payments, id, amountOf) =>
  sumOf(payments, (payment) => amountOf(payment) * ((payment.to === id) - (payment.from === id)));

/** What someone is owed for shared costs and carried debts. */
function owedBesides(extras, id, rate) {
  return sumOf(extras, (extra) => {
    if (extra.type !== 'cost') {
      const owed = flow([extra], id, ({ amount, money }) => money ?? amount * rate);
      return extra.type === 'carried-in' ? owed : -owed;
    }
    const share = extra.shares.find(({ playerId }) => playerId === id)?.money ?? 0;
    return (extra.paidBy === id ? extra.money : 0) - share;
  });
}

/** One night's figures must add up, worked out here without the bank's own arithmetic. */
export function checkNight({
  ledger,
  payments,
  extras,
  settlement,
  chipValue,
  results,
  isUndecided = false,
}) {
  if (isUndecided) return assert.deepEqual(settlement, [], 'Payments are due before the prizes are paid');
  const rate = chipValue ? chipValue.money / chipValue.chips : 1;
  assert.equal(
    sumOf(ledger, ({ net }) => net),
    0,
    'Nets do not sum to zero',
  );
  assert.equal(
    sumOf(ledger, ({ money }) => money ?? 0),
    0,
    'Money does not sum to zero',
  );

  const people = [
    ...ledger.map(({ playerId }) => playerId),
    ...[...payments, ...settlement].flatMap(({ from, to }) => [from, to]),
    ...extras.flatMap(({ from, to, paidBy }) => paidBy ?? [from, to]),
  ];
  for (const id of new Set(people)) {
    const line = ledger.find(({ playerId }) => playerId === id) ?? { net: 0, money: 0 };
    const net = chipValue ? line.money : line.net;
    assert(results || Math.abs(net - line.net * rate) < 1, `${id}’s net is not what their chips are worth`);
    const received = flow(payments, id, ({ amount, money }) => money ?? amount * rate);
    const asked = flow(settlement, id, ({ amount, money }) => money ?? amount);
    // All of these are whole unless chips were paid before there was a price, so this allows only for that.
    assert(
      Math.abs(net + owedBesides(extras, id, rate) - received - asked) < 1,
      `${id}’s net less what was paid is not what is asked`,
    );
  }

  if (!results) return;
  const pool = sumOf(ledger, ({ boughtIn }) => boughtIn);
  assert.equal(
    sumOf(results, ({ prize }) => prize),
    pool,
    'Prizes do not sum to the pool',
  );
  if (!chipValue) return;
  const paidOut = sumOf(results, ({ money }) => money);
  assert(Math.abs(paidOut - pool * rate) <= 0.5, 'Prizes do not sum to the pool');
}

/** Tonight and the earlier nights of a poker view. */
export function checkMoney({ ledger, payments, extras, settlement, settings, tournament, phase, earlier }) {
  const results = tournament?.finished ? tournament.placings : null;
  const isUneven = settings.chips === 'real' && sumOf(ledger, ({ net }) => net) !== 0;
  const isUndecided = (tournament !== null || isUneven) && !results && phase !== 'ended';
  checkNight({ ledger, payments, extras, settlement, chipValue: settings.chipValue, results, isUndecided });
  earlier.forEach(checkNight);
}
