import { characters } from '#shared/protocol/names.ts';

/** The golden angle keeps neighbours far apart on the colour wheel. */
export function avatarColour(id: string): string {
  // @wc-ignore
  return `hsl(${(Number(id.slice(1)) * 137.5 + 250) % 360} 55% 80%)`;
}

/** Each name's first letter. Names that share one get a second, which no earlier name has. */
export function initialsOf(names: readonly string[]): Map<string, string> {
  const spelt = names.map((name) => {
    const [first = '', ...rest] = characters(name);
    return { name, first: first.toUpperCase(), rest };
  });
  const taken = new Set<string>();
  const pick = ({ name, first, rest }: (typeof spelt)[number]): string => {
    if (!spelt.some((other) => other.first === first && other.name !== name)) return first;
    const wordStarts = rest.filter((_, at) => rest[at - 1] === ' ');
    const pairs = [...wordStarts, ...rest].filter((letter) => letter !== ' ').map((letter) => first + letter);
    const pair = pairs.find((one) => !taken.has(one.toLowerCase())) ?? first;
    taken.add(pair.toLowerCase());
    return pair;
  };
  return new Map(spelt.map((one) => [one.name, pick(one)]));
}
