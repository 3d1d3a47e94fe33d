import type { Pattern, Shape } from '#shared/games/bingo/lines.ts';
import type { ChallengeList } from '#shared/games/challenge-bingo/challenges.ts';
import type { PackId } from '#shared/games/challenge-bingo/packs/index.ts';
import { encodeList } from '../lists/list-link.ts';

/** All that it takes to make the same cards somewhere else. */
export interface CardsSetup {
  source: PackId | 'balls' | ChallengeList;
  shape: Shape;
  seed: string;
  pattern?: Pattern;
}

export type CardsScreen = 'setup' | 'print' | 'play';

/** A QR code 117 modules wide, each under half a millimetre on a small phone. */
export const LONGEST_QR_LINK = 997;

/** It is all in the fragment, so no server sees the list or is needed to open it. */
export function cardsLink(setup: CardsSetup, screen: CardsScreen = 'setup'): string {
  const { source, shape, seed, pattern = 'line' } = setup;
  const parts = [
    ...(screen === 'setup' ? [] : [screen]),
    `set=${seed}`,
    `size=${shape.side}`,
    ...(shape.hasFreeCentre ? ['free'] : []),
    `win=${pattern}`,
    typeof source === 'string' ? `pack=${source}` : `list=${encodeList(source)}`,
  ];
  return `/cards#${parts.join('&')}`;
}
