import { CROWD, LIST } from './content.ts';

const TYPED = [...CROWD, LIST.title, LIST.challenges[0].text].join(' ').toLowerCase();

/** Room codes, currencies and the like. */
const CODE = /^([A-Z]{6}|Tableside)$/;

/** In the stretched language every word from a catalogue is accented, so a plain one has leaked past them. */
export function leaksAmong(words) {
  const isLeak = ({ word }) => !CODE.test(word) && !new RegExp(`\\b${word}\\b`, 'i').test(TYPED);
  return [
    ...new Set(
      words.filter(isLeak).map(({ word, text }) => `“${word}” is in no catalogue: ${text.slice(0, 50)}`),
    ),
  ];
}
