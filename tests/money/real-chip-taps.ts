import assert from 'node:assert/strict';
import { summaryOf } from '#app/games/poker/results/summary.ts';
import { sumOf } from '#shared/games/poker/sums.ts';
import { randomBelow } from '#shared/random.ts';
import { proposeRealChipMove } from '../support/real-chip-moves.ts';

/** In place of a hand: a few of the things that a host with real chips does. Gives the differences shared. */
export function playRealChips(table, random, send) {
  return Array.from({ length: 1 + randomBelow(5, random) }).flatMap(() => {
    const { type, payload } = proposeRealChipMove(table.view, random) ?? {};
    const isShort = sumOf(table.view.ledger, ({ net }) => net) < 0;
    if (!type || !send(table.host, type, payload) || type !== 'owner_share_difference') return [];
    return isShort ? 'a short count' : 'an over count';
  });
}

/** The entries of a cash night that has ended add up to each net, and the summary owns up to any difference. */
export function checkCount(night, entries) {
  const signs = { 'buy-in': -1, rebuy: -1, 'top-up': -1, 'cash-out': 1, recount: 1, difference: 1 };
  const total = (some) => sumOf(some, ({ type, chips }) => (signs[type] ?? 0) * chips);
  if (night.ledger.some(({ boughtIn, cashedOut, net }) => net !== cashedOut - boughtIn)) return;
  for (const { playerId, net } of night.ledger) {
    const own = entries.filter((entry) => entry.playerId === playerId);
    assert.equal(total(own), net, `The entries and the ledger disagree about ${playerId}`);
  }
  const off = total(entries.filter(({ type }) => type !== 'difference'));
  const told = /The count was .* (short|over)/.exec(summaryOf(night, String))?.[1];
  assert.equal(told, ['short', undefined, 'over'][Math.sign(off) + 1], 'The difference is hidden');
}
