import type { Problem } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import { fact } from '../../../text/fact.ts';
import { evenShares, sum, sumOf } from '../sums.ts';
import type { Share } from '../variants/variants.ts';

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
  /** Without it, they win the whole pot. */
  share?: Share | undefined;
  winnerPlayerIds: PlayerId[];
  /** An agreed split, in the order of `winnerPlayerIds`. */
  amounts?: number[] | undefined;
}

/** Who gets what from one pot, or one share of it, and why. It can be sent as a `PotWinners` as it is. */
export interface Award {
  potId: string;
  share?: Share;
  amount: number;
  eligiblePlayerIds: PlayerId[];
  winnerPlayerIds: PlayerId[];
  amounts: number[];
  why: 'uncontested' | 'best-hand' | 'tie' | 'agreed';
  /** Who got one chip more in a tie, for sitting nearest the button's left. */
  oddChipIds: PlayerId[];
}

/** The dealer's taps so far for one share: the best hand first, with ties grouped. An empty group is "No low". */
export type Ranking = readonly (readonly PlayerId[])[];

export interface Preview {
  /** What the dealer must be asked next. Null when every pot is decided. */
  ask: { shareIndex: number; share: Share; pot: Pot; mayBeNobody: boolean } | null;
  /** Of the pots that are decided. */
  awards: Award[];
  potWinners: PotWinners[];
}

export function isSameBoard(one: Share = {}, other: Share = {}): boolean {
  return one.run === other.run && one.board === other.board;
}

/** What each share that is claimed comes to: the pot is divided between boards, then each board's between halves. */
export function divide(amount: number, claimed: readonly (Share | undefined)[]): number[] {
  const boards = claimed.filter((share, index) => index === 0 || !isSameBoard(share, claimed[index - 1]));
  return evenShares(amount, boards.length).flatMap((part, index) =>
    evenShares(part, claimed.filter((share) => isSameBoard(share, boards[index])).length),
  );
}

/** Null while the taps do not say. */
function winnersOf({ eligiblePlayerIds: eligible }: Pot, share: Share, ranking: Ranking): PlayerId[] | null {
  const best = ranking.find((tied) => tied.some((id) => eligible.includes(id)));
  if (best) return eligible.filter((id) => best.includes(id));
  return share.half === 'low' && ranking.some((tied) => tied.length === 0) ? [] : null;
}

function awardsOf(pot: Pot, shares: readonly Share[], rankings: readonly Ranking[]): Award[] {
  if (pot.eligiblePlayerIds.length === 1) return [awardPot(pot, pot.eligiblePlayerIds)];
  const claims = [];
  for (const [index, share] of shares.entries()) {
    const winners = winnersOf(pot, share, rankings[index] ?? []);
    if (!winners) return [];
    if (winners.length > 0) claims.push({ share, winners });
  }
  const amounts = divide(
    pot.amount,
    claims.map(({ share }) => share),
  );
  return claims.map(({ share, winners }, index) => ({
    ...awardPot({ ...pot, amount: amounts[index] ?? 0 }, winners),
    ...(shares.length > 1 && { share }),
  }));
}

/** What the taps so far decide, and what is left to ask. There is a ranking for each share. */
export function previewShowdown(
  pots: readonly Pot[],
  shares: readonly Share[],
  rankings: readonly Ranking[],
): Preview {
  const contested = pots.filter(({ eligiblePlayerIds }) => eligiblePlayerIds.length > 1);
  const [ask = null] = shares.flatMap((share, shareIndex) =>
    contested
      .filter((pot) => !winnersOf(pot, share, rankings[shareIndex] ?? []))
      .map((pot) => ({ shareIndex, share, pot, mayBeNobody: share.half === 'low' })),
  );
  const awards = pots.flatMap((pot) => awardsOf(pot, shares, rankings));
  const potWinners = awards.map(({ potId, share, winnerPlayerIds }) => ({
    potId,
    winnerPlayerIds,
    ...(share && { share }),
  }));
  return { ask, awards, potWinners };
}

/** An uneven split, with what is left of `total` shared between the amounts that were not typed. */
export function withRemainder(total: number, typed: readonly (number | null)[]): number[] {
  const blanks = typed.filter((amount) => amount === null).length;
  const rest = evenShares(Math.max(0, total - sumOf(typed, (amount) => amount ?? 0)), blanks);
  return typed.map((amount) => amount ?? rest.shift() ?? 0);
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
  return { code: 'INVALID_AMOUNT', reason: fact('poker.splitMustAddUp', pot.amount) };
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
