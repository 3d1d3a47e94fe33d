import type { Component } from 'svelte';
import { once } from '#app/lib/loading.ts';
import type { Problem } from '#shared/protocol/refusal.ts';
import type { GameId } from '#shared/protocol/view.ts';

/** What a game's `screens.ts` exports. Each component finds its room with `liveRoom()`. */
export interface GameScreens {
  /** Everything below the top bar, from lobby to result. */
  Screen: Component;
  /** For a TV: the public view, large. */
  Display: Component;
  howToPlay: string[];
  /** The game's own part of the menu. */
  Menu?: Component;
}

export interface GameEntry {
  name: string;
  blurb: string;
  /** Words for a score on the night's scoreboard. */
  scoreText(score: number): string;
  load(): Promise<GameScreens>;
  /** The command that seats a newcomer, where `player_join` is not enough. */
  sitDown?(name: string, closed: Problem | null): { type: string; payload: object } | null;
}

const wins = (count: number): string => `${count} ${count === 1 ? 'win' : 'wins'}`;

export const GAMES: Record<GameId, GameEntry> = {
  'challenge-bingo': {
    name: 'Challenge Bingo',
    blurb: 'Mark what happens in Scrabble',
    scoreText: wins,
    load: once(() => import('./challenge-bingo/screens.ts')),
  },
  'number-bingo': {
    name: 'Number Bingo',
    blurb: 'Call 1 to 25 in turn. Five lines win',
    scoreText: wins,
    load: once(() => import('./number-bingo/screens.ts')),
  },
  poker: {
    name: 'Poker Chips',
    blurb: 'Real cards, with the chips on your phones',
    scoreText: (net) => `${net.toLocaleString(undefined, { signDisplay: 'exceptZero' })} chips`,
    load: once(() => import('./poker/screens.ts')),
    sitDown: (username, closed) =>
      closed && closed.code !== 'TABLE_FULL'
        ? null
        : { type: 'take_seat', payload: { username, wait: true } },
  },
};

export const GAME_IDS = Object.keys(GAMES) as GameId[];
