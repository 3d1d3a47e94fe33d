import type { Problem } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import { evenShares, sum } from '../sums.ts';
import { fact } from '../../../text/fact.ts';

export interface Pot {
  /** `main`, `side-1`, `side-2`… */
  id: string;
  amount: number;
  /** Clockwise from the button's left, which is the order that odd chips go in. */
  eligiblePlayerIds: PlayerId[];
}

/** One entry of `owner_select_winners`. */
export interface PotWinners {
  potId: string;
  winnerPlayerIds: PlayerId[];
  /** An agreed split, in the order of `winnerPlayerIds`. */
  amounts?: number[] | undefined;
}

/** Who gets what from one pot, and why. It can be sent as a `PotWinners` as it is. */
export interface Award {
  potId: string;
  amount: number;
  eligiblePlayerIds: PlayerId[];
  winnerPlayerIds: PlayerId[];
  amounts: number[];
  why: 'uncontested' | 'best-hand' | 'tie' | 'agreed';
  /** Who got one chip more in a tie, for sitting nearest the button's left. */
  oddChipIds: PlayerId[];
}

/** The dealer's taps so far: the best hand first, with ties grouped. */
export type Ranking = readonly (readonly PlayerId[])[];

export function potName(potId: string, potCount: number): string {
  if (potCount === 1) return 'the pot';
  if (potId === 'main') return 'the main pot';
  return potCount === 2 ? 'the side pot' : potId.replace('side-', 'side pot ');
}

function winnersOf({ eligiblePlayerIds: eligible }: Pot, ranking: Ranking): PlayerId[] {
  if (eligible.length === 1) return [...eligible];
  const best = ranking.find((tied) => tied.some((id) => eligible.includes(id)));
  return eligible.filter((id) => best?.includes(id));
}

/** The pots that nobody tapped so far can win. Ask about the first, until there are none. */
export function undecidedPots(pots: readonly Pot[], ranking: Ranking): Pot[] {
  return pots.filter((pot) => winnersOf(pot, ranking).length === 0);
}

/** The awards for the pots that the taps so far decide. */
export function previewPayout(pots: readonly Pot[], ranking: Ranking): Award[] {
  return pots.flatMap((pot) => {
    const winners = winnersOf(pot, ranking);
    return winners.length > 0 ? [awardPot(pot, winners)] : [];
  });
}

/** Why a pot cannot be paid like this, if it cannot. */
export function awardProblem(
  pot: Pot,
  winners: readonly PlayerId[],
  amounts?: readonly number[],
): Problem | null {
  if (winners.length === 0 || new Set(winners).size < winners.length) {
    return { code: 'INVALID_WINNERS', reason: fact('poker.nameEachWinner') };
  }
  if (!winners.every((id) => pot.eligiblePlayerIds.includes(id))) {
    return { code: 'NOT_ELIGIBLE', reason: fact('poker.notEligible') };
  }
  if (!amounts) return null;
  const areShares = amounts.length === winners.length && amounts.every((n) => Number.isInteger(n) && n >= 0);
  if (areShares && sum(amounts) === pot.amount) return null;
  return { code: 'INVALID_AMOUNT', reason: fact('poker.giveEachWinner', pot.amount) };
}

export function awardPot(pot: Pot, winners: readonly PlayerId[], agreed?: readonly number[]): Award {
  const clockwise = pot.eligiblePlayerIds.filter((id) => winners.includes(id));
  const shares = evenShares(pot.amount, clockwise.length);
  const even = winners.map((id) => shares[clockwise.indexOf(id)] ?? 0);
  const isAgreed = agreed?.some((amount, index) => amount !== even[index]) ?? false;
  const alone = pot.eligiblePlayerIds.length === 1 ? 'uncontested' : 'best-hand';
  const shared = isAgreed ? 'agreed' : 'tie';
  return {
    potId: pot.id,
    amount: pot.amount,
    eligiblePlayerIds: [...pot.eligiblePlayerIds],
    winnerPlayerIds: [...winners],
    amounts: [...(agreed ?? even)],
    why: winners.length === 1 ? alone : shared,
    oddChipIds: isAgreed ? [] : clockwise.slice(0, pot.amount % clockwise.length),
  };
}

export function winningsOf(awards: readonly Award[], id: PlayerId): number {
  return sum(awards.map(({ winnerPlayerIds, amounts }) => amounts[winnerPlayerIds.indexOf(id)] ?? 0));
}
