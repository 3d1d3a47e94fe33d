/** A language for tests, which a browser gets by asking for it. The tag is one of those kept for private use. */
export const STRETCHED = 'qps';

const PLAIN = 'abcdefghijklmnopqrstuvwxyz';
const MARKED = 'áƀçďéƒĝĥíĵķĺɱñóþǫŕšţúṽŵẋýž';
/** With the spaces and signs between words, this makes a sentence about 40% longer. */
const LONGER_BY = 0.45;

/** @param {string} letter */
function mark(letter) {
  const marked = MARKED.charAt(PLAIN.indexOf(letter.toLowerCase()));
  return PLAIN.includes(letter) ? marked : marked.toUpperCase();
}

/**
 * "Raise to {0}" becomes "Ŕáíšéšé ţóó {0}". No plain letter is left, so any that shows is outside the catalogues.
 * @param {string} english
 */
export function stretch(english) {
  return english.replace(/[a-z]+/gi, (word) => {
    const echo = word.slice(word.length - Math.round(word.length * LONGER_BY));
    return [...word, ...echo].map(mark).join('');
  });
}
