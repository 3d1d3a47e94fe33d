/** No vowels, so no words. No digits, so no look-alike pairs and no second keyboard. */
export const CODE_ALPHABET = 'BCDFGHJKLMNPRSTVWXZ';
export const CODE_LENGTH = 6;

const MEANT: Record<string, string> = {
  '0': 'D',
  O: 'D',
  Q: 'D',
  '1': 'L',
  I: 'L',
  '2': 'Z',
  '5': 'S',
  '6': 'G',
  '7': 'T',
  '8': 'B',
  U: 'V',
};
const CODE = new RegExp(`^[${CODE_ALPHABET}]{${CODE_LENGTH}}$`);
const LINK = /\/game\/([\w-]+)/i;
const SHORT_LINK = /[.:][\w-]+\/([\w-]+)/;

/** Reads a code as people type or paste it: any case, spaces, hyphens, a look-alike, or the whole link. */
export function parseCode(typed: string): string | null {
  const code = ((LINK.exec(typed) ?? SHORT_LINK.exec(typed))?.[1] ?? typed)
    .normalize('NFKC')
    .toUpperCase()
    .replace(/[\s\p{P}\p{Cf}]/gu, '')
    .replace(/./g, (character) => MEANT[character] ?? character);
  return CODE.test(code) ? code : null;
}
