import * as z from 'zod/mini';
import { nothing } from '../../protocol/frames.ts';
import { commandsOf, thisStage, type Command } from '../../rules/command.ts';
import type { GameContext } from '../../rules/context.ts';
import { fact } from '../../text/fact.ts';
import { expectPlayers, expectStage, FEWEST_PLAYERS, type Seating } from './seating.ts';

/** How one bingo gets from round to round. */
interface Rounds<State> {
  /** How many must be seated for a start that is not short-handed. */
  playersWanted(game: State): number;
  /** How many must be seated for any start, if that is not two. */
  fewestPlayers?(game: State): number;
  start(game: State, context: GameContext): void;
  /** Clears the round and seats the latecomers. */
  openLobby(game: State, context: GameContext): void;
  /** The round in play cannot go on, so it may be called off. Nobody wins it. */
  isStuck?(game: State, context: GameContext): boolean;
}

/** `shortHanded` starts with whoever is seated. The empty seats stay, for friends who come later. */
const startOptions = z.object({ shortHanded: z.optional(z.boolean()) });

export type RoundCommands<State> = Record<'start_game', Command<State, typeof startOptions>> &
  Record<'play_again' | 'open_lobby', Command<State, typeof nothing>>;

export function roundCommands<State extends Seating>(rounds: Rounds<State>): RoundCommands<State> {
  const command = commandsOf<State>();
  const fewest = (game: State): number => rounds.fewestPlayers?.(game) ?? FEWEST_PLAYERS;
  return {
    start_game: command({
      by: 'runner',
      payload: startOptions,
      moment: thisStage,
      run(game, { shortHanded }, _, context) {
        expectStage(game, 'lobby');
        expectPlayers(game, shortHanded ? fewest(game) : rounds.playersWanted(game));
        rounds.start(game, context);
      },
    }),

    play_again: command({
      by: 'runner',
      payload: nothing,
      moment: thisStage,
      run(game, _, __, context) {
        expectStage(game, 'between');
        rounds.openLobby(game, context);
        if (game.seated.length >= fewest(game)) rounds.start(game, context);
      },
    }),

    open_lobby: command({
      by: 'runner',
      payload: nothing,
      moment: thisStage,
      run(game, _, __, context) {
        if (rounds.isStuck?.(game, context)) context.announce(fact('bingo.roundCalledOff'));
        else expectStage(game, 'between');
        rounds.openLobby(game, context);
      },
    }),
  };
}
