import { linesOn } from '#shared/games/number-bingo/card.ts';
import type { NumberView } from '#shared/games/number-bingo/game.ts';
import type { PlayerId } from '#shared/protocol/view.ts';

type Cards = NonNullable<NumberView['result']>['cards'];

interface RankedCard {
  id: PlayerId;
  card: Cards[PlayerId];
  lines: ReturnType<typeof linesOn>;
}

/** Those with the most lines come first. */
export function rankedCards(cards: Cards, called: number[]): RankedCard[] {
  return Object.entries(cards)
    .map(([id, card]) => ({ id, card, lines: linesOn(card, called) }))
    .sort((a, b) => b.lines.length - a.lines.length);
}
