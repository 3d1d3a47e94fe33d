import { isLive, mayBet } from './betting.ts';
import type { Pot } from './showdown.ts';
import type { HandPlayer } from '../state.ts';

/** Who can win the chips at this height of the pile. */
function contenders(players: readonly HandPlayer[], height: number): HandPlayer[] {
  const paidIn = players.filter(({ inPots }) => inPots >= height);
  if (paidIn.some(isLive)) return paidIn.filter(isLive);
  // Everyone who paid this much was folded out of turn, so it goes to whoever could still have called.
  if (players.some(mayBet)) return players.filter(mayBet);
  // And with only short all-ins left, it was already won by the last of them to go.
  return paidIn.toSorted((a, b) => (b.foldOrder ?? 0) - (a.foldOrder ?? 0)).slice(0, 1);
}

/** The main pot and the side pots. `deadChips` go whole into the main pot. */
export function layerPots(players: readonly HandPlayer[], deadChips: number): Pot[] {
  const heights = [...new Set(players.map(({ inPots }) => inPots))].sort((a, b) => a - b);
  const pots: Pot[] = [];
  let floor = 0;
  for (const height of heights) {
    const payers = players.filter(({ inPots }) => inPots >= height);
    const amount = (height - floor) * payers.length + (height === heights[0] ? deadChips : 0);
    floor = height;
    if (amount === 0) continue;
    const eligiblePlayerIds = contenders(players, height).map(({ id }) => id);
    const below = pots.at(-1);
    if (below?.eligiblePlayerIds.join() === eligiblePlayerIds.join()) below.amount += amount;
    else pots.push({ id: below ? `side-${pots.length}` : 'main', amount, eligiblePlayerIds });
  }
  return pots;
}

/** What the top contributor has put in beyond everybody else. */
export function uncalledBet(players: readonly HandPlayer[]): { index: number; chips: number } {
  const totals = players.map(({ inPots, bet }) => inPots + bet);
  const [top = 0, second = 0] = totals.toSorted((a, b) => b - a);
  return { index: totals.indexOf(top), chips: top - second };
}
