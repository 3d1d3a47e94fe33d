import * as z from 'zod/mini';
import { label, typedName } from '../../../protocol/frames.ts';
import { characters, cleanText, nameKey } from '../../../protocol/names.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { fact } from '../../../text/fact.ts';
import { command, thisHand } from '../command.ts';
import { expectNightOpen } from '../ledger/entry.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectNoHand } from '../lookups.ts';
import { nextDeal } from '../seating/positions.ts';
import type { Poker } from '../state.ts';
import { chooserOf, nextGame, restartChoosing } from './choice.ts';
import { gameTitle } from './names.ts';
import { gameWish, pickGame } from './picking.ts';
import { FORCED_BETS, PLAIN_GAME, SPLITS, type HouseGame } from './variants.ts';
import type { Scope } from '../../../rules/scopes.ts';

const { houseGames: mostGames, houseRounds, houseNameCharacters, houseRoundCharacters } = POKER_LIMITS;
const theseGames = (): Scope => 'house-games';

function expectHouseGame(game: Poker, id: string): HouseGame {
  return game.houseGames.find((house) => house.id === id) ?? refuse('INVALID_GAME', fact('poker.noSuchGame'));
}

function checkHouseGame(others: HouseGame[], { name, rounds }: HouseGame): void {
  if (name === '' || characters(name).length > houseNameCharacters) {
    refuse('INVALID_GAME', fact('poker.houseNameLength', houseNameCharacters));
  }
  if (rounds.some((round) => characters(round).length > houseRoundCharacters)) {
    refuse('INVALID_GAME', fact('poker.houseRoundLength', houseRoundCharacters));
  }
  if (others.some((other) => nameKey(other.name) === nameKey(name))) {
    refuse('INVALID_GAME', fact('poker.houseNameTaken', name));
  }
  if (others.length >= mostGames) refuse('TOO_MANY_GAMES', fact('poker.tooManyHouseGames', mostGames));
}

export const variantCommands = {
  choose_game: command({
    by: 'person',
    // As a step, a pick made during a hand would stand between Undo and the last bet.
    step: null,
    payload: z.object({ game: gameWish }),
    moment: thisHand,
    run(game, { game: wish }, actor, context) {
      expectNightOpen(game);
      const dealer = game.hand ? undefined : nextDeal(game, context)?.players.at(-1);
      if (actor.seat !== chooserOf(game, dealer?.id)) actor.mustBe('dealer');
      pickGame(game, wish, actor);
      context.announce(fact('poker.picksGame', actor.seat, gameTitle(nextGame(game))));
    },
  }),

  owner_save_house_game: command({
    by: 'host',
    payload: z.object({
      id: z.optional(label),
      name: typedName,
      rounds: z.array(typedName).check(z.minLength(1), z.maxLength(houseRounds)),
      forced: z.enum(FORCED_BETS),
      split: z.enum(SPLITS),
    }),
    moment: theseGames,
    run(game, { id, name, rounds, forced, split }, { by }, context) {
      const old = id === undefined ? undefined : expectHouseGame(game, id);
      const saved = {
        id: id ?? `house-${context.revision}`,
        name: cleanText(name),
        rounds: rounds.map(cleanText),
        forced,
        split,
      };
      checkHouseGame(
        game.houseGames.filter((house) => house !== old),
        saved,
      );
      game.houseGames[old ? game.houseGames.indexOf(old) : game.houseGames.length] = saved;
      context.log(fact('poker.savedHouseGame', by, saved.name));
      context.newMoment(theseGames());
    },
  }),

  owner_remove_house_game: command({
    by: 'host',
    payload: z.object({ id: label }),
    moment: theseGames,
    run(game, { id }, { by }, context) {
      expectNoHand(game);
      context.log(fact('poker.removedHouseGame', by, expectHouseGame(game, id).name));
      context.newMoment(theseGames());
      game.houseGames = game.houseGames.filter((house) => house.id !== id);
      const { settings } = game;
      if (game.picked?.variant === id) game.picked = null;
      if (settings.variant === id) settings.variant = PLAIN_GAME.variant;
      if (settings.mix.every(({ variant }) => variant !== id)) return;
      settings.mix = settings.mix.filter(({ variant }) => variant !== id);
      if (settings.choosing !== 'mix') return;
      if (settings.mix.length < POKER_LIMITS.fewestInMix) settings.choosing = 'off';
      restartChoosing(game);
    },
  }),
};
