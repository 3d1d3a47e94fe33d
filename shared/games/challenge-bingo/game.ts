import type { Game } from '../../rules/game.ts';
import { fact } from '../../text/fact.ts';
import { isParty, newSeating, seatLatecomers, standingOf } from '../bingo/seating.ts';
import { words as bingoWords } from '../bingo/words.ts';
import { commands } from './commands.ts';
import { migrations } from './migrations.ts';
import { usualTiles } from './packs/tile-sets.ts';
import { callNext } from './play/calls.ts';
import { clearRound, noRound } from './play/round.ts';
import { join, leave } from './play/seats.ts';
import type { ChallengeBingo } from './state.ts';
import { scoresOf } from './views/standings.ts';
import type { ChallengeSeatView, ChallengeView } from './views/types.ts';
import { seatView, view } from './views/view.ts';
import { USUAL_TABLE_SIZE, USUAL_WAYS } from './ways.ts';
import { words } from './words.ts';

declare module '../../rules/scopes.ts' {
  interface Scopes {
    round: true;
    call: true;
  }
}

export const challengeBingo: Game<ChallengeBingo, ChallengeView, ChallengeSeatView> = {
  name: fact('challenge-bingo.name'),
  words: [bingoWords, words],
  migrations,
  commands,
  view,
  seatView,
  scores: scoresOf,

  create: (language) => ({
    ...newSeating(USUAL_TABLE_SIZE),
    pack: usualTiles(language),
    list: [],
    listTitle: '',
    timesDealt: [],
    ways: { ...USUAL_WAYS },
    paper: null,
    sittingOut: [],
    roundId: 0,
    pattern: USUAL_WAYS.pattern,
    ...noRound(),
  }),

  on: { join, leave, suspend: clearRound, resume: seatLatecomers, deadline: callNext },

  deadline: ({ stage, nextCallAt }) => (stage === 'playing' ? nextCallAt : null),

  standing(game) {
    const { stage, seated, boards, ways, nextCallAt } = game;
    const standing = isParty(game)
      ? standingOf(game, [])
      : standingOf(game, stage === 'lobby' ? seated : [], Math.max(0, boards.length - seated.length));
    if (ways.caller !== 'none' && nextCallAt === null) standing.waitsOnHost = true;
    return standing;
  },
};
