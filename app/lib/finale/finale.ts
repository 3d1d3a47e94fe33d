import { plural } from '#app/lib/text/formats.ts';
import type { PlayerId } from '#shared/protocol/view.ts';

export interface Finisher {
  id: PlayerId;
  name: string;
  /** Those who tie have the same place, and the next places are skipped: 1, 1, 3. */
  place: number;
  score: string;
}

export interface Highlight {
  title: string;
  figure: string;
  detail: string;
}

/** How a night came out, in words. The screen, the TV and the picture all show this. */
export interface Finale {
  title: string;
  subtitle: string;
  /** The picture's background. */
  colour: string;
  /** Best first. Empty if nobody has won anything. */
  finishers: Finisher[];
  /** More may share the last place than are listed. */
  isCut?: boolean;
  highlights: Highlight[];
}

export interface Step {
  place: number;
  named: Finisher[];
  /** Words for those who do not fit on it. */
  others: string;
  /** Null if they differ, as after a chop. */
  score: string | null;
}

export const MEDALS = ['#f5c451', '#d5dae0', '#dfa273'];
const NAMES_ON_A_STEP = 3;

export function placeAmong(scores: readonly number[], score: number): number {
  return 1 + scores.filter((other) => other > score).length;
}

export function andOthers(count: number, isCut = false): string {
  // @wc-include
  if (isCut) return 'and others';
  return count > 0 ? plural(count, ['and # other', 'and # others']) : '';
}

/** The first three places, best first. A place that a tie has skipped has no step. */
export function stepsOf({ finishers, isCut }: Finale): Step[] {
  return MEDALS.flatMap((_, index) => {
    const place = index + 1;
    const tied = finishers.filter((finisher) => finisher.place === place);
    const [first] = tied;
    if (!first) return [];
    const named = tied.slice(0, NAMES_ON_A_STEP);
    const others = andOthers(tied.length - named.length, isCut && finishers.at(-1)?.place === place);
    return {
      place,
      named,
      others,
      score: tied.every(({ score }) => score === first.score) ? first.score : null,
    };
  });
}
