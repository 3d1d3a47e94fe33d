import * as z from 'zod/mini';
import { wholeNumber } from '../../protocol/frames.ts';
import { cleanText } from '../../protocol/names.ts';
import { refuse } from '../../protocol/refusal.ts';
import { commandsOf, thisStage } from '../../rules/command.ts';
import { fact } from '../../text/fact.ts';
import { PATTERNS, SIDE, SIDES, squaresToFill } from '../bingo/lines.ts';
import { expectStage, FEWEST_PLAYERS, isParty, MOST_AT_A_PARTY, seatWaiting } from '../bingo/seating.ts';
import { newSeed, readSeed } from './cards.ts';
import { DIFFICULTIES, FEWEST_CHALLENGES, isFreeCentre, LIST_LIMITS } from './challenges.ts';
import { PACKS, type PackId } from './packs/index.ts';
import { dealIn } from './play/seats.ts';
import type { ChallengeBingo } from './state.ts';
import { CALL_SECONDS, CALLERS, shapeOf, type Ways } from './ways.ts';

const command = commandsOf<ChallengeBingo>();

const challenge = z.object({
  text: z.string().check(z.overwrite(cleanText), z.minLength(1), z.maxLength(LIST_LIMITS.longestText)),
  difficulty: z.optional(z.enum(DIFFICULTIES)),
});

const someWays = z.partial(
  z.object({
    side: z.literal(SIDES),
    freeCentre: z.boolean(),
    pattern: z.enum(PATTERNS),
    caller: z.enum(CALLERS),
    secondsPerCall: wholeNumber(CALL_SECONDS.fewest, CALL_SECONDS.most),
    balls: z.boolean(),
  }),
);

function setWays(game: ChallengeBingo, ways: Ways): void {
  const needed = squaresToFill(shapeOf(ways));
  if (ways.balls && (ways.side !== SIDE || ways.caller === 'none')) {
    refuse('INVALID_PAYLOAD', fact('challenge-bingo.ballsNeed'));
  }
  if (!ways.balls && game.pack === 'own' && game.list.length < needed) {
    refuse('INVALID_PAYLOAD', fact('challenge-bingo.listTooShort', needed, game.list.length));
  }
  game.ways = ways;
  game.pattern = ways.pattern;
}

/** The nearest to these ways in which a list fills a board. */
function fitted(ways: Ways, length: number): Ways {
  const smaller = SIDES.filter((side) => side <= ways.side)
    .reverse()
    .flatMap((side) => [ways.freeCentre, true].map((freeCentre) => ({ ...ways, side, freeCentre })));
  return smaller.find((other) => squaresToFill(shapeOf(other)) <= length) ?? ways;
}

/** What the host chooses before a round. */
export const settings = {
  set_table_size: command({
    by: 'host',
    payload: z.object({ size: wholeNumber(FEWEST_PLAYERS, MOST_AT_A_PARTY) }),
    moment: thisStage,
    run(game, { size }, _, context) {
      // A party seats people at any time, so making one, or a bigger one, need not wait for the lobby.
      if (!isParty({ tableSize: size }) || size < game.tableSize) expectStage(game, 'lobby');
      const firstNew = game.seated.length;
      if (size < firstNew) refuse('TABLE_TOO_SMALL', fact('challenge-bingo.tableTooSmall'));
      game.tableSize = size;
      seatWaiting(game, context);
      dealIn(game, game.seated.slice(firstNew), context);
    },
  }),

  choose_pack: command({
    by: 'host',
    payload: z.object({ pack: z.enum(Object.keys(PACKS) as PackId[]) }),
    moment: thisStage,
    run(game, { pack }) {
      expectStage(game, 'lobby');
      if (pack !== game.pack) Object.assign(game, { pack, list: [], listTitle: '', timesDealt: [] });
      game.ways.balls = false;
    },
  }),

  use_list: command({
    by: 'host',
    payload: z.object({
      challenges: z.array(challenge).check(z.minLength(FEWEST_CHALLENGES), z.maxLength(LIST_LIMITS.most)),
      title: z.optional(z.string().check(z.overwrite(cleanText), z.maxLength(LIST_LIMITS.longestTitle))),
      freeCentre: z.optional(z.boolean()),
      fitBoard: z.optional(z.boolean()),
    }),
    moment: thisStage,
    run(game, { challenges, title = '', freeCentre = game.ways.freeCentre, fitBoard }) {
      expectStage(game, 'lobby');
      const list = challenges.filter(({ text }) => !isFreeCentre(text));
      if (new Set(list.map(({ text }) => text)).size < list.length) {
        refuse('REPEATED_CHALLENGE', fact('challenge-bingo.repeatedChallenge'));
      }
      Object.assign(game, { pack: 'own', list, listTitle: title, timesDealt: [] });
      const ways = { ...game.ways, balls: false, freeCentre: freeCentre || list.length < challenges.length };
      setWays(game, fitBoard ? fitted(ways, list.length) : ways);
    },
  }),

  set_ways: command({
    by: 'host',
    payload: someWays,
    moment: thisStage,
    run(game, changes) {
      expectStage(game, 'lobby');
      let ways = { ...game.ways };
      if (changes.balls === true && !ways.balls) {
        ways = {
          ...ways,
          side: SIDE,
          freeCentre: true,
          caller: ways.caller === 'none' ? 'host' : ways.caller,
        };
      } else if (changes.balls === false && game.pack === 'own') {
        ways = fitted(ways, game.list.length);
      }
      setWays(game, Object.assign(ways, changes));
    },
  }),

  /** With no seed, the cards are a new set, or the one already in use. */
  use_paper: command({
    by: 'host',
    payload: z.object({
      paper: z.optional(z.boolean()),
      seed: z.optional(z.string().check(z.maxLength(20))),
    }),
    moment: thisStage,
    run(game, { paper = true, seed: typed }, { by }, context) {
      expectStage(game, 'lobby');
      const seed = typed === undefined ? (game.paper?.seed ?? newSeed(context.random)) : readSeed(typed);
      if (seed === null) refuse('INVALID_PAYLOAD', fact('challenge-bingo.badSeed'));
      game.paper = paper ? { seed, printerId: by } : null;
    },
  }),
};
