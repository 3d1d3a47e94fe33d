// One layout serves A4 and Letter: it fits inside the margins of both. Sizes are in CSS pixels, 96 to the inch.
export const PAGE = { width: 700, height: 940 };
export const CUT_GAP = 28;

export const PER_PAGE = [1, 2, 4] as const;
export type PerPage = (typeof PER_PAGE)[number];

/** Browsers lay out every page before they show any, so a longer run is printed in parts. */
export const MOST_AT_ONCE = 1000;

export interface CardSize {
  width: number;
  height: number;
  /** The title's band. The numbers at the foot and the letters over balls take their size from it. */
  band: number;
}

export function cardSize(perPage: PerPage): CardSize {
  const half = (length: number): number => (length - CUT_GAP) / 2;
  return {
    width: perPage === 4 ? half(PAGE.width) : PAGE.width,
    height: perPage === 1 ? PAGE.height : half(PAGE.height),
    band: perPage === 1 ? 64 : 36,
  };
}

/** The card numbers on each page. */
export function pagesOf(first: number, count: number, perPage: PerPage): number[][] {
  return Array.from({ length: Math.ceil(count / perPage) }, (_, page) =>
    Array.from({ length: Math.min(perPage, count - page * perPage) }, (_, at) => first + page * perPage + at),
  );
}
