import type { PackId } from '#shared/games/challenge-bingo/packs/index.ts';
import type { TileSet } from '#shared/games/challenge-bingo/packs/tile-sets.ts';

export function packName(pack: PackId): string {
  return {
    scrabble: 'Scrabble',
    'scrabble-es': 'Scrabble with Spanish tiles',
    'scrabble-de': 'Scrabble with German tiles',
    'scrabble-fr': 'Scrabble with French tiles',
    'scrabble-pt': 'Scrabble with Portuguese tiles',
    'board-game-night': 'Board game night',
    'road-trip': 'Road trip',
    'film-night': 'Film night',
    party: 'Party',
    office: 'Office',
  }[pack];
}

export function tilesName(tiles: TileSet): string {
  return {
    scrabble: 'English tiles',
    'scrabble-es': 'Spanish tiles',
    'scrabble-de': 'German tiles',
    'scrabble-fr': 'French tiles',
    'scrabble-pt': 'Portuguese tiles',
  }[tiles];
}
