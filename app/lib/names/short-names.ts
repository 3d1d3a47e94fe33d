import { characters } from '#shared/protocol/names.ts';

type Fits = (text: string) => boolean;

const LONGEST_TAIL = 4;

/** As much of the start as fits before the tail. */
function cut(letters: string[], tail: string, fits: Fits): { kept: number; text: string } {
  const keeping = (kept: number): string => `${letters.slice(0, kept).join('').trimEnd()}…${tail}`;
  let kept = letters.length - 1;
  while (kept > 1 && !fits(keeping(kept))) kept--;
  return { kept, text: keeping(kept) };
}

function sharedStart(letters: string[], other: string[]): number {
  const at = letters.findIndex((letter, index) => letter.toLowerCase() !== other[index]?.toLowerCase());
  return at < 0 ? letters.length : at;
}

function shorten(letters: string[], others: string[][], fits: Fits): string {
  const shared = Math.max(0, ...others.map((other) => sharedStart(letters, other)));
  const space = letters.indexOf(' ');
  const firstName = letters.slice(0, space).join('');
  if (space > shared && space > 2 && fits(firstName)) return firstName;
  const start = cut(letters, '', fits);
  if (start.kept > shared) return start.text;

  // The tail shows where it parts from the name most like it, from the start of that word if it can.
  for (let size = LONGEST_TAIL; ; size--) {
    const word = letters.lastIndexOf(' ', shared) + 1;
    const from = word > 0 && shared - word < size ? word : Math.min(shared, letters.length - size);
    const tail = letters.slice(from, from + size).join('');
    const { kept, text } = cut(letters.slice(0, from + 1), tail.trim(), fits);
    if (size === 1 || (kept > 2 && fits(text))) return text;
  }
}

/** Shortens the names that do not fit, so that no two read the same. Where nothing else will do, it numbers them. */
export function shortNames(names: string[], fits: Fits): string[] {
  const all = names.map(characters);
  const short = all.map((letters, index) =>
    fits(letters.join('')) ? letters.join('') : shorten(letters, all.toSpliced(index, 1), fits),
  );
  if (new Set(short).size === names.length) return short;
  return short.map((name, index) => {
    const numbered = `${index + 1}·${name}`;
    return fits(numbered) ? numbered : cut(characters(numbered), '', fits).text;
  });
}
