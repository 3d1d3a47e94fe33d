import { storage } from '#app/lib/phone/storage.ts';
import { load, save } from '#shared/client/saved.ts';

/** One phone's part in a game with no room. */
export interface SavedGame {
  link: string;
  round: number;
  cardNumber: number;
  marked: boolean[];
}

const KEY = 'cards-games';
/** More than one, so that scanning the wrong code loses no marks. */
const GAMES_KEPT = 5;
const EXAMPLE: SavedGame = { link: '', round: 1, cardNumber: 1, marked: [false] };

function savedGames(): SavedGame[] {
  return load<SavedGame[]>(storage, KEY, [], [EXAMPLE]);
}

export function latestGame(): SavedGame | undefined {
  return savedGames()[0];
}

export function gameAt(link: string): SavedGame | undefined {
  return savedGames().find((game) => game.link === link);
}

export function saveGame(game: SavedGame): void {
  save(storage, KEY, [game, ...savedGames().filter(({ link }) => link !== game.link)].slice(0, GAMES_KEPT));
}
