import * as z from 'zod/mini';
import { nothing, wholeNumber } from '../../protocol/frames.ts';
import { cleanText } from '../../protocol/names.ts';
import { refuse } from '../../protocol/refusal.ts';
import { commandsOf, thisStage, type Payloads } from '../../rules/command.ts';
import { SQUARES } from '../bingo/lines.ts';
import { roundCommands } from '../bingo/round-commands.ts';
import { expectStage, FEWEST_PLAYERS, MOST_PLAYERS, seatWaiting } from '../bingo/seating.ts';
import { fact } from '../../text/fact.ts';
import { DIFFICULTIES, LIST_LIMITS } from './challenges.ts';
import { PACKS, type PackId } from './packs/index.ts';
import { backToLobby, deal, endWithClosestLine, mark, takeBackWin } from './round.ts';
import type { ChallengeBingo } from './state.ts';

const command = commandsOf<ChallengeBingo>();

const challenge = z.object({
  text: z.string().check(z.overwrite(cleanText), z.minLength(1), z.maxLength(LIST_LIMITS.longestText)),
  difficulty: z.optional(z.enum(DIFFICULTIES)),
});

export const commands = {
  ...roundCommands<ChallengeBingo>({
    playersWanted: (game) => game.tableSize,
    start: deal,
    openLobby: backToLobby,
  }),

  set_table_size: command({
    by: 'host',
    payload: z.object({ size: wholeNumber(FEWEST_PLAYERS, MOST_PLAYERS) }),
    moment: thisStage,
    run(game, { size }, _, context) {
      expectStage(game, 'lobby');
      if (size < game.seated.length) refuse('TABLE_TOO_SMALL', fact('challenge-bingo.tableTooSmall'));
      game.tableSize = size;
      seatWaiting(game, context);
    },
  }),

  choose_pack: command({
    by: 'host',
    payload: z.object({ pack: z.enum(Object.keys(PACKS) as PackId[]) }),
    moment: thisStage,
    run(game, { pack }) {
      expectStage(game, 'lobby');
      if (pack !== game.pack) Object.assign(game, { pack, ownList: [], timesDealt: [] });
    },
  }),

  use_list: command({
    by: 'host',
    payload: z.object({
      challenges: z.array(challenge).check(z.minLength(LIST_LIMITS.fewest), z.maxLength(LIST_LIMITS.most)),
    }),
    moment: thisStage,
    run(game, { challenges }) {
      expectStage(game, 'lobby');
      if (new Set(challenges.map(({ text }) => text)).size < challenges.length) {
        refuse('REPEATED_CHALLENGE', fact('challenge-bingo.repeatedChallenge'));
      }
      Object.assign(game, { pack: 'own', ownList: challenges, timesDealt: [] });
    },
  }),

  mark_square: command({
    by: 'person',
    payload: z.object({ squareIndex: wholeNumber(0, SQUARES - 1), marked: z.optional(z.boolean()) }),
    moment: () => 'round',
    run(game, { squareIndex, marked = true }, { seat }, context) {
      mark(game, seat, squareIndex, marked, context);
    },
  }),

  end_game: command({
    by: 'runner',
    payload: nothing,
    moment: thisStage,
    run(game, _, __, context) {
      endWithClosestLine(game, context);
    },
  }),

  take_back_win: command({
    by: 'person',
    payload: nothing,
    moment: thisStage,
    run(game, _, actor, context) {
      takeBackWin(game, actor, context);
    },
  }),
};

export type ChallengePayloads = Payloads<typeof commands>;
