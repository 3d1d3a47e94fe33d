import { once } from '#app/lib/loading.ts';
import type { GameEntry } from '#app/lib/room/state/game-entry.ts';
import { money, number, plural } from '#app/lib/text/formats.ts';
import type { PokerView } from '#shared/games/poker/views/view.ts';
import type { GameId, RoomView } from '#shared/protocol/view.ts';

const wins = (count: number): string => plural(count, ['# win', '# wins']);

const GAMES: Record<GameId, GameEntry> = {
  'challenge-bingo': {
    get name() {
      return 'Challenge Bingo';
    },
    get blurb() {
      return 'Mark what happens in Scrabble. More packs, your own lists, and parties of 300';
    },
    scoreText: wins,
    scoresWins: true,
    mostPlayers: 8,
    load: once(() => import('./challenge-bingo/screens.ts')),
  },
  'number-bingo': {
    get name() {
      return 'Number Bingo';
    },
    get blurb() {
      return 'Call 1 to 25 in turn. Five lines win';
    },
    scoreText: wins,
    scoresWins: true,
    mostPlayers: 8,
    load: once(() => import('./number-bingo/screens.ts')),
  },
  poker: {
    get name() {
      return 'Poker Chips';
    },
    get blurb() {
      return 'Real cards, with the chips on your phones';
    },
    scoreText: (net) => (net > 0 ? '+' : '') + plural(net, ['# chip', '# chips']),
    mostPlayers: 10,
    load: once(() => import('./poker/screens.ts')),
    priceToSit({ closed, usualBuyIn, buyInMoney, settings: { chipValue } }: RoomView & PokerView) {
      if (closed && closed.code !== 'TABLE_FULL') return null;
      const chips = number(usualBuyIn);
      if (!chipValue) return `A seat buys in: ${chips} chips.`;
      const price = money({ ...chipValue, amount: buyInMoney ?? 0 });
      const isMoney = chipValue.chips === 1 && chipValue.money === 1;
      return isMoney ? `A seat buys in: ${price}.` : `A seat buys in: ${chips} chips for ${price}.`;
    },
  },
};

export const GAME_IDS = Object.keys(GAMES);

export function gameEntry(id: GameId): GameEntry {
  const entry = GAMES[id];
  if (!entry) throw new Error(`This version has no game called ${id}`);
  return entry;
}
