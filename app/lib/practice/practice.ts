import type { Component } from 'svelte';
import { cleanText, nameKey, nameProblem } from '#shared/protocol/names.ts';
import type { RoomView } from '#shared/protocol/view.ts';
import type { Random } from '#shared/random.ts';

export type Move<Payloads = Record<string, unknown>> = {
  [Type in keyof Payloads & string]: { type: Type; payload: Payloads[Type] };
}[keyof Payloads & string];

/** How a game is played in practice. The visitor is the host. */
export interface Script<View = unknown, SeatView = unknown, Payloads = Record<string, unknown>> {
  /** What the visitor's phone sends once the bots have joined, to get from the lobby into play. */
  opening: Move<Payloads>[];
  /** A bot takes between this long and twice as long over a move. */
  thinksMs: number;
  /** What a bot would do now, if anything. */
  nextMove(room: RoomView<View, SeatView>, seat: SeatView, random: Random): Move<Payloads> | null;
}

/** What a game's `practice/index.ts` exports. */
export interface Practice {
  script: Script;
  /** Sits above the game while it is in play. It says what to do, and stands in for the real table. */
  Coach: Component;
}

// @wc-ignore
export const BOT_NAMES = ['Robo', 'Pixel'];

/** The name that this phone last played under, if the practice table can take it. */
export function visitorName(saved: string): string {
  const name = cleanText(saved);
  return nameProblem(name) || BOT_NAMES.map(nameKey).includes(nameKey(name)) ? 'Guest' : name;
}
