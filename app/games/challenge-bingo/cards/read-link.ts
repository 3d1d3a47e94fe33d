import { PATTERNS, SIDE, SIDES, squaresToFill, type Shape, type Side } from '#shared/games/bingo/lines.ts';
import { readSeed } from '#shared/games/challenge-bingo/cards.ts';
import { PACKS, type PackId } from '#shared/games/challenge-bingo/packs/index.ts';
import { decodeList } from '../lists/list-link.ts';
import type { CardsScreen, CardsSetup } from './link.ts';

export type Setup = Required<CardsSetup>;
type Source = Setup['source'];

export type ReadLink =
  { setup: Setup; screen: CardsScreen; problem?: never } | { problem: string; setup?: never };

export function canFill(source: Source, shape: Shape): boolean {
  if (source === 'balls') return shape.side === SIDE;
  return typeof source === 'string' || source.challenges.length >= squaresToFill(shape);
}

/** The largest card that the source fills, with a free centre if it asks for one or needs one. */
export function usualShape(source: Source, sides: readonly Side[] = SIDES): Shape | undefined {
  const wantsFreeCentre = source === 'balls' || (typeof source !== 'string' && source.hasFreeCentre);
  return sides
    .toReversed()
    .flatMap((side) => [wantsFreeCentre, true].map((hasFreeCentre) => ({ side, hasFreeCentre })))
    .find((shape) => canFill(source, shape));
}

export function isBuiltIn(name: string): name is PackId | 'balls' {
  return name === 'balls' || Object.hasOwn(PACKS, name);
}

/** Reads what `cardsLink` put after the "#". */
export function readLink(fragment: string): ReadLink {
  const damaged = { problem: 'This link is damaged or cut short. Ask for it to be sent again.' };
  const parts = new URLSearchParams(fragment);
  const pack = parts.get('pack');
  if (pack !== null && !isBuiltIn(pack)) {
    return { problem: 'This version of Tableside does not have that pack. Update it, and try again.' };
  }
  const { list: source, problem } = pack ? { list: pack, problem: '' } : decodeList(parts.get('list') ?? '');
  if (!source) return { problem };

  const seed = readSeed(parts.get('set') ?? '');
  const side = SIDES.find((each) => String(each) === parts.get('size'));
  const pattern = PATTERNS.find((each) => each === parts.get('win'));
  if (!seed || !side || !pattern) return damaged;
  const shape = { side, hasFreeCentre: parts.has('free') };
  const screen = (['print', 'play'] as const).find((each) => parts.has(each)) ?? 'setup';
  return canFill(source, shape) ? { setup: { source, shape, seed, pattern }, screen } : damaged;
}
