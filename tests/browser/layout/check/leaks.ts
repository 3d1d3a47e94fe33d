import { CROWD, LIST, LONG, WIDEST } from './content.ts';

const TYPED = [...CROWD, ...WIDEST, LONG, LIST.title, LIST.challenges[0].text].join(' ').match(/\p{L}+/gu);

const ROOM_CODE = /^[A-Z]{6}$/;
const SAME_EVERYWHERE = ['Tableside', 'Robo', 'Pixel', ...Intl.supportedValuesOf('currency')];

/** An avatar has the first letter of a name, and one of its others. */
const isInitials = (text) =>
  text.length === 2 && [...CROWD, ...WIDEST].some((name) => name[0] === text[0] && name.includes(text[1], 1));

/** In the stretched language every word from a catalogue is accented, so a plain one has leaked past them. */
export function leaksAmong(words) {
  const isLeak = ({ word, text }) =>
    !ROOM_CODE.test(word) && !SAME_EVERYWHERE.includes(word) && !TYPED.includes(word) && !isInitials(text);
  return [
    ...new Set(
      words.filter(isLeak).map(({ word, text }) => `in no catalogue: “${word}” of “${text.slice(0, 50)}”`),
    ),
  ];
}
