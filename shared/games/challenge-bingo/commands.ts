import * as z from 'zod/mini';
import { nothing, wholeNumber } from '../../protocol/frames.ts';
import { commandsOf, thisStage, type Payloads } from '../../rules/command.ts';
import { PATTERNS, SQUARES } from '../bingo/lines.ts';
import { roundCommands } from '../bingo/round-commands.ts';
import { expectStage, isParty, MOST_AT_A_PARTY } from '../bingo/seating.ts';
import { MOST_CARDS } from './cards.ts';
import { callNext, pauseCalls } from './play/calls.ts';
import { mark } from './play/marks.ts';
import { awardCard, checkCard } from './play/paper.ts';
import { backToLobby, deal, endWithClosest, playOn, takeBackWin } from './play/round.ts';
import { sitOut } from './play/seats.ts';
import { settings } from './settings.ts';
import type { ChallengeBingo } from './state.ts';
import { fewestPlayers } from './ways.ts';

const command = commandsOf<ChallengeBingo>();
const cardNumber = wholeNumber(1, MOST_CARDS);

export const commands = {
  ...settings,
  ...roundCommands<ChallengeBingo>({
    playersWanted: (game) => (isParty(game) ? fewestPlayers(game) : game.tableSize),
    fewestPlayers,
    start: deal,
    openLobby: backToLobby,
  }),

  set_playing: command({
    by: 'person',
    payload: z.object({ playing: z.boolean() }),
    moment: thisStage,
    run(game, { playing }, { seat }, context) {
      sitOut(game, seat, !playing, context);
    },
  }),

  mark_square: command({
    by: 'person',
    payload: z.object({ squareIndex: wholeNumber(0, SQUARES - 1), marked: z.optional(z.boolean()) }),
    moment: () => 'round',
    run(game, { squareIndex, marked = true }, { seat }, context) {
      mark(game, { id: seat, square: squareIndex, isMarked: marked }, context);
    },
  }),

  call_next: command({
    by: 'runner',
    payload: nothing,
    moment: () => 'call',
    run(game, _, __, context) {
      callNext(game, context);
    },
  }),

  pause_calls: command({
    by: 'runner',
    payload: z.object({ paused: z.boolean() }),
    moment: thisStage,
    run(game, { paused }, _, context) {
      pauseCalls(game, paused, context);
    },
  }),

  check_card: command({
    by: 'runner',
    payload: z.object({ number: z.nullable(cardNumber) }),
    moment: () => 'round',
    run(game, { number }) {
      checkCard(game, number);
    },
  }),

  award_card: command({
    by: 'runner',
    payload: z.object({ number: cardNumber }),
    moment: thisStage,
    run(game, { number }, _, context) {
      awardCard(game, number, context);
    },
  }),

  end_game: command({
    by: 'runner',
    payload: nothing,
    moment: thisStage,
    run(game, _, __, context) {
      endWithClosest(game, context);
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

  play_on: command({
    by: 'runner',
    payload: z.object({ pattern: z.optional(z.enum(PATTERNS)) }),
    moment: thisStage,
    run(game, { pattern }, _, context) {
      playOn(game, pattern, context);
    },
  }),

  show_winners: command({
    by: 'runner',
    payload: z.object({ from: wholeNumber(0, MOST_AT_A_PARTY) }),
    moment: thisStage,
    run(game, { from }) {
      expectStage(game, 'between');
      game.shownFrom = from < (game.result?.winnerIds.length ?? 0) ? from : 0;
    },
  }),
};

export type ChallengePayloads = Payloads<typeof commands>;
