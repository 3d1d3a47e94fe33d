import type { Pack } from '../challenges.ts';
import { SCRABBLE } from './scrabble.ts';

/** The pack for another language's tiles: each challenge that they make too hard or too easy has a substitute. */
function adapted(name: string, substitutes: Record<string, string>): Pack {
  const adapt = (texts: string[]): string[] => texts.map((text) => substitutes[text] ?? text);
  return { name, easy: adapt(SCRABBLE.easy), medium: adapt(SCRABBLE.medium), hard: adapt(SCRABBLE.hard) };
}

/** No K or W. CH is worth 5; J, LL, Ñ, RR and X, 8; and Z, 10. */
export const SPANISH_TILES = adapted('Scrabble with Spanish tiles', {
  'A word with a double letter': 'A word has the letter A twice',
  'A word ends in ED': 'A word ends in AS or OS',
  'A word ends in Y': 'A word ends in N',
  'A word ends in ER': 'A word ends in AR',
  'A word with TH in it': 'The CH, LL or RR tile is played',
  'A word starts with W': 'A word starts with C',
  'A word ends in a silent E': 'A word ends in E',
  'A word starts with ST, SH or SP': 'A word with BR, PR or TR in it',
  'A word ends in K': 'The Ñ hits the board',
  'QI saves the day': 'The J lands on a bonus',
  'A word ends in ING': 'A word ends in ADO or IDO',
  'A word with no A, E, I, O or U': 'A word starts with H',
  'A word with OO in it': 'A word with UE in it',
  'A word ends in O': 'A word ends in Z',
  'You draw the Q, X or Z': 'You draw the Ñ, X or Z',
  'A word starts with UN': 'A word starts with DES',
  'A word ends in LY': 'A word ends in NDO',
  'A word with a silent K or W': 'The RR lands on a bonus',
});

/** Z is worth only 3. Ä, J, Ü and V are worth 6; Ö and X, 8; and Q and Y, 10. */
export const GERMAN_TILES = adapted('Scrabble with German tiles', {
  'An S makes a plural': 'An N makes a plural',
  'A word ends in ED': 'A word ends in EN',
  'A word ends in Y': 'A word ends in T',
  'A word with TH in it': 'A word with CH in it',
  'A word ends in a silent E': 'A word ends in E',
  'A word starts with ST, SH or SP': 'A word starts with ST, SCH or SP',
  'A word ends in K': 'An Ä, Ö or Ü is played',
  'The Z lands on a bonus': 'The Y lands on a bonus',
  'QI saves the day': 'The Ö lands on a bonus',
  'A word ends in ING': 'A word ends in IG or UNG',
  'A word with no A, E, I, O or U': 'A word with CK or TZ in it',
  'A word starts with RE': 'A word starts with GE or BE',
  'A word with OO in it': 'A word with EU in it',
  'You draw the Q, X or Z': 'You draw the Q, X or Y',
  'The Z on a triple letter': 'The Y on a triple letter',
  'A word ends in LY': 'A word ends in ICH',
  'A word with a silent K or W': 'A word with PF in it',
});

/** J and Q are worth 8, and K, W, X, Y and Z, 10. There is one of each. */
export const FRENCH_TILES = adapted('Scrabble with French tiles', {
  'A word ends in ED': 'A word ends in EE',
  'A word ends in Y': 'A word ends in T',
  'A word with TH in it': 'A word with OU in it',
  'A word starts with W': 'A word starts with P',
  'A word starts with ST, SH or SP': 'A word with BR, PR or TR in it',
  'A word ends in K': 'The K hits the board',
  'QI saves the day': 'WU saves the day',
  'A word ends in ING': 'A word ends in EZ',
  'A word with no A, E, I, O or U': 'A word with CH in it',
  'A word with OO in it': 'A word with OI in it',
  'You draw the Q, X or Z': 'You draw the K, W or Z',
  'A word starts with UN': 'A word starts with IN',
  'A word ends in LY': 'A word ends in ANT',
  'A word with a silent K or W': 'A word with EAU in it',
});

/** Three blanks, and no K, W or Y. Ç is worth 3; J, 5; Q, 6; and X and Z, 8. */
export const PORTUGUESE_TILES = adapted('Scrabble with Portuguese tiles', {
  'A word with a double letter': 'A word has the letter A twice',
  'A word ends in ED': 'A word ends in AS or OS',
  'A word ends in Y': 'A word ends in M',
  'A word ends in ER': 'A word ends in AR',
  'A word with TH in it': 'A word with CH, LH or NH in it',
  'A word starts with W': 'A word starts with C',
  'A word ends in a silent E': 'A word ends in E',
  'A word starts with ST, SH or SP': 'A word with BR, PR or TR in it',
  'A word ends in K': 'A Ç hits the board',
  'QI saves the day': 'A J lands on a bonus',
  'A word ends in ING': 'A word ends in ADO or IDO',
  'A word with no A, E, I, O or U': 'A word starts with H',
  'A word with OO in it': 'A word with RR or SS in it',
  'A word ends in O': 'A word ends in Z',
  'One player plays both blanks': 'One player plays two blanks',
  'A word starts with UN': 'A word starts with DES',
  'A word ends in LY': 'A word ends in NDO',
  'A word with a silent K or W': 'A Ç on a triple letter',
});
