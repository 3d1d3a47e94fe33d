import type { Pattern } from '#shared/games/bingo/lines.ts';
import { cardSet, type CardSet } from '#shared/games/challenge-bingo/cards.ts';
import { challengesOf, PACKS } from '#shared/games/challenge-bingo/packs/index.ts';
import type { Square } from '../board/square.ts';
import { packName } from '../packs/names.ts';
import { translate } from '../packs/translate.svelte.ts';
import type { Setup } from './read-link.ts';

export function cardsOf({ source, shape, seed }: Setup): CardSet {
  if (source === 'balls') return cardSet(source, shape, seed);
  if (typeof source !== 'string') return cardSet(source.challenges, shape, seed);
  // Dealt in English, so that a card's number means the same card in every language.
  const cards = cardSet(challengesOf(PACKS[source]), shape, seed);
  return { ...cards, texts: cards.texts.map((text) => translate(text, source)) };
}

export function squaresOn(cards: CardSet, number: number, marked: readonly boolean[] = []): Square[] {
  return cards.card(number).map((index, place) => ({
    challenge: index === null ? 'Free' : (cards.texts[index] ?? ''),
    marked: index === null || (marked[place] ?? false),
    free: index === null,
  }));
}

export function titleOf(source: Setup['source']): string {
  if (source === 'balls') return 'Classic 75 balls';
  return typeof source === 'string' ? packName(source) : source.title || 'Bingo';
}

export function patternName(pattern: Pattern): string {
  return { line: 'One line', 'two-lines': 'Two lines', corners: 'Four corners', full: 'Full board' }[pattern];
}

export function isBetween(value: number | null, least: number, most: number): value is number {
  return value !== null && Number.isInteger(value) && value >= least && value <= most;
}
