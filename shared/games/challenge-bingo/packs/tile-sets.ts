/** The word game's pack for each language's tiles. Who reads it, and in what language, is another matter. */
export const TILE_SETS = {
  en: 'scrabble',
  es: 'scrabble-es',
  de: 'scrabble-de',
  fr: 'scrabble-fr',
  pt: 'scrabble-pt',
} as const;

export type TileSet = (typeof TILE_SETS)[keyof typeof TILE_SETS];

export function isTileSet(pack: string): pack is TileSet {
  return Object.values<string>(TILE_SETS).includes(pack);
}

/** The tiles that someone who reads this language most likely owns. */
export function usualTiles(language = ''): TileSet {
  return Object.entries(TILE_SETS).find(([tag]) => language.startsWith(tag))?.[1] ?? TILE_SETS.en;
}
