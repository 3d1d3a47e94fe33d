import type { PlayerId } from '#shared/protocol/view.ts';

const DASHES = ['none', '8 4', '2 3', '10 3 2 3', '4 4', '16 4', '10 3 2 3 2 3'];

/** A player's line differs from the others in its dashes as well as its colour. */
export function penOf(id: PlayerId): string {
  const number = Number(id.slice(1)) - 1;
  const hue = number * 137.5 + 27;
  const colour = `light-dark(oklch(50% 0.16 ${hue}), oklch(78% 0.14 ${hue}))`;
  return `stroke: ${colour}; stroke-dasharray: ${DASHES[number % DASHES.length]}`;
}
