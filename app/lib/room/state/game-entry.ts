import type { Component } from 'svelte';
import type { PlayerId, RoomView } from '#shared/protocol/view.ts';

/** What a game's `screens.ts` exports. Each component finds its room with `liveRoom()`. */
export interface GameScreens {
  /** Everything below the top bar, from lobby to result. */
  Screen: Component;
  /** For a TV: the public view, large. Phones do not wait for it. */
  loadDisplay(): Promise<{ default: Component }>;
  howToPlay(): string[];
  /** The game's own part of the menu. */
  Menu?: Component;
  /** What a seat would lose by leaving right now, to be said before it does. */
  costOfLeaving?(room: RoomView, seatId: PlayerId): string | null;
}

export interface GameEntry {
  name: string;
  blurb: string;
  /** Words for a score on the night's scoreboard. */
  scoreText(score: number): string;
  /** A score is the number of rounds won. */
  scoresWins?: boolean;
  mostPlayers: number;
  load(): Promise<GameScreens>;
  /** What sitting down costs, for the join form. Null if this guest would not be bought in. */
  priceToSit?(room: RoomView): string | null;
}
