import type { PlayerId } from '../../../protocol/view.ts';
import type { LedgerLine } from '../bank/night.ts';
import { apportion, sum, sumOf } from '../sums.ts';

export const WAYS_TO_SHARE = ['evenly', 'by-count', 'winners', 'one-player'] as const;

export interface Sharing {
  how: (typeof WAYS_TO_SHARE)[number];
  /** For `one-player`. */
  playerId?: PlayerId | undefined;
}

/** Chips counted less chips handed out: negative when the count is short. Sharing it brings it to 0. */
export function differenceOf(ledger: readonly LedgerLine[]): number {
  return sumOf(ledger, ({ boughtIn, cashedOut }) => cashedOut - boughtIn);
}

/** What the difference was before it was shared. */
export function sharedDifference(ledger: readonly LedgerLine[]): number {
  return 0 - sumOf(ledger, ({ difference = 0 }) => difference);
}

function weightOf({ playerId, boughtIn, cashedOut }: LedgerLine, sharing: Sharing): number {
  switch (sharing.how) {
    case 'evenly':
      return 1;
    case 'by-count':
      return cashedOut;
    case 'winners':
      return Math.max(0, cashedOut - boughtIn);
    case 'one-player':
      return Number(playerId === sharing.playerId);
  }
}

/** What each line gains or gives up so that the nets sum to zero. Null if this way leaves nobody to share it. */
export function sharesOfDifference(ledger: readonly LedgerLine[], sharing: Sharing): number[] | null {
  const weights = ledger.map((line) => weightOf(line, sharing));
  if (sum(weights) === 0) return null;
  const difference = differenceOf(ledger);
  return apportion(Math.abs(difference), weights).map((share) => (difference > 0 ? 0 - share : share));
}
