import { describe, expect, test } from 'vitest';
import { challengesOf, PACKS } from '#shared/games/challenge-bingo/packs/index.ts';
import { AREAS, LANGUAGES } from '../../bin/text/areas.js';
import { readCatalogue } from '../../bin/text/read-catalogue.js';

/** Such as the Q and the ING of a challenge, but not the A that starts one, nor the I who speaks in it. */
const tilesIn = (english) => english.match(/(?<= )(?!I\b(?![, ]+O))\p{Lu}+(?![\p{L}'])/gu) ?? [];

describe.each(LANGUAGES.slice(1))('in %s', (language) => {
  const catalogues = AREAS.filter(({ isPack }) => isPack).map((area) => readCatalogue(area, language));
  const translations = new Map(catalogues.flat());

  test('every pack is whole, and no two of its challenges read the same', () => {
    for (const pack of Object.values(PACKS)) {
      const texts = challengesOf(pack).map(({ text }) => translations.get(text));
      expect(texts.filter((text, place) => !text || texts.indexOf(text) !== place)).toEqual([]);
    }
  });

  test('a letter challenge asks for the same tiles', () => {
    const changed = Object.entries(PACKS)
      .flatMap(([id, pack]) => (id.startsWith('scrabble') ? challengesOf(pack) : []))
      .map(({ text }) => [text, translations.get(text)])
      .filter(([english]) => english !== 'A way to get from A to B')
      .filter(([english, text]) => tilesIn(english).some((tiles) => !text.includes(tiles)));
    expect(Object.fromEntries(changed)).toEqual({});
  });
});
