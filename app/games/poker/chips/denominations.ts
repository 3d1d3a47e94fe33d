/** The usual colours of a home set, largest first. Past the last of them they begin again. */
const COLOURS = [
  [500, '#8a4fd0'],
  [100, '#3c3c46'],
  [25, '#35b56b'],
  [5, '#d8392e'],
  [1, '#e9e4d8'],
] as const;
const THOUSANDS = [
  [500, '#e873b0'],
  [100, '#3f86e0'],
  [25, '#39c2c9'],
  [5, '#ee8a2c'],
  [1, '#f5c451'],
] as const;
const DENOMINATIONS = [
  ...COLOURS.map(([value, colour]) => ({ value: value * 1_000_000, colour })),
  ...THOUSANDS.map(([value, colour]) => ({ value: value * 1000, colour })),
  ...COLOURS.map(([value, colour]) => ({ value, colour })),
];

/** An amount in the fewest chips, largest first. */
export function inChips(amount: number): { colour: string; count: number }[] {
  let left = amount;
  return DENOMINATIONS.flatMap(({ value, colour }) => {
    const count = Math.floor(left / value);
    left %= value;
    return count > 0 ? { colour, count } : [];
  });
}
