import { CODE_ALPHABET, CODE_LENGTH } from '../protocol/codes.ts';
import { randomText, type Random } from '../random.ts';
import { fingerprint } from './people/admission.ts';

// Without vowels, rudeness survives as abbreviations, and with V standing for U.
const RUDE =
  /FV?[CK]K|FVC|FVK|[CK]V?NT|SHT|D[CK]K|DLD|CCK|CVM|PSS|TWT|WNK|B?TCH|SLV?T|WHR|FGT|FGG|NGR|NGG|KKK|XXX|WTF|STF|JZZ|RTRD|NZ|HTLR|SX|PRN|BDSM|BVTT|PNS|TTS|KMS/;

export function newCode(random: Random): string {
  const code = randomText(CODE_LENGTH, CODE_ALPHABET, random);
  return RUDE.test(code) ? newCode(random) : code;
}

/** The same draws for the same secret, and unguessable without it. */
export function randomFrom(secret: string): Random {
  let draws = 0;
  // eslint-disable-next-line text/facts -- It is hashed, not read.
  return () => parseInt(fingerprint(`code ${draws++} of ${secret}`).slice(0, 8), 16) / 2 ** 32;
}
