/** A number from 0 up to, but not including, 1. */
export type Random = () => number;

/** Unguessable, and unlike `crypto.randomUUID` it exists on plain http. */
export const secureRandom: Random = () => (crypto.getRandomValues(new Uint32Array(1))[0] ?? 0) / 2 ** 32;

export function randomBelow(limit: number, random: Random): number {
  return Math.floor(random() * limit);
}

export function randomText(length: number, alphabet: string, random: Random): string {
  return Array.from({ length }, () => alphabet.charAt(randomBelow(alphabet.length, random))).join('');
}

/** Each character carries five bits. */
export function randomToken(length: number, random: Random): string {
  return randomText(length, 'abcdefghijklmnopqrstuvwxyz234567', random);
}

export function shuffled<Item>(items: readonly Item[], random: Random): Item[] {
  const result: Item[] = [];
  for (const item of items) result.splice(randomBelow(result.length + 1, random), 0, item);
  return result;
}
