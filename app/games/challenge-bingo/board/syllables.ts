import type { Syllables } from './wrap-text.ts';

/** The build files these with their language's catalogues. English makes do with the guess in wrap-text.ts. */
const PATTERNS: Record<string, () => Promise<{ default: typeof import('hyphen/de') }>> = {
  de: () => import('hyphen/de'),
  es: () => import('hyphen/es'),
  fr: () => import('hyphen/fr'),
  pt: () => import('hyphen/pt'),
};

export async function syllablesIn(language: string): Promise<Syllables | undefined> {
  const patterns = (await PATTERNS[language]?.())?.default;
  return patterns && ((word) => patterns.hyphenateSync(word, { hyphenChar: '\n' }).split('\n'));
}
