import { Remembered } from '#app/lib/phone/preferences.svelte.ts';
import type { Denomination } from './hand-out.ts';

export const PAINTS = {
  white: '#f4f1e8',
  red: '#c62f2a',
  blue: '#2660c4',
  green: '#1f8a4c',
  black: '#1d1d1f',
  purple: '#7a3fb0',
  yellow: '#f0c419',
  orange: '#e8791e',
  pink: '#ee8fb4',
  grey: '#8a8d91',
};

export type Colour = keyof typeof PAINTS;

export interface ChipColour extends Denomination {
  colour: Colour;
}

/** How many of each colour a player has. */
export type Piles = Partial<Record<Colour, number | null>>;

/** The host's own case of chips, which goes with their phone from room to room. Empty until they describe it. */
export const chipSet = new Remembered<ChipColour[]>('chip-set', [], [{ colour: '', value: 0, count: 0 }]);

/** A common case of 500, to start from. */
export function usualSet(smallBlind: number): ChipColour[] {
  return [
    { colour: 'white', value: smallBlind, count: 150 },
    { colour: 'red', value: 5 * smallBlind, count: 150 },
    { colour: 'green', value: 20 * smallBlind, count: 100 },
    { colour: 'black', value: 100 * smallBlind, count: 100 },
  ];
}

export function colourName(colour: Colour): string {
  return {
    white: 'White',
    red: 'Red',
    blue: 'Blue',
    green: 'Green',
    black: 'Black',
    purple: 'Purple',
    yellow: 'Yellow',
    orange: 'Orange',
    pink: 'Pink',
    grey: 'Grey',
  }[colour];
}
