import * as z from 'zod/mini';
import { nothing, wholeNumber } from '../../protocol/frames.ts';
import { refuse } from '../../protocol/refusal.ts';
import type { PlayerId } from '../../protocol/view.ts';
import { commandsOf, thisStage, type Payloads } from '../../rules/command.ts';
import { SQUARES } from '../bingo/lines.ts';
import { roundCommands } from '../bingo/round-commands.ts';
import { expectStage, FEWEST_PLAYERS, refuseUnseated } from '../bingo/seating.ts';
import { fact } from '../../text/fact.ts';
import { filled, type Card } from './card.ts';
import { call, hasBingo, isPaused, keepTimer, openLobby, showResult, skip, start } from './round.ts';
import type { NumberBingo } from './state.ts';
import type { Scope } from '../../rules/scopes.ts';

const command = commandsOf<NumberBingo>();
const thisTurn = (): Scope => 'turn';
const bingoNumber = wholeNumber(1, SQUARES);

function setCard(game: NumberBingo, id: PlayerId, card: Card): void {
  expectStage(game, 'lobby');
  if (!game.seated.includes(id)) refuseUnseated();
  game.cards[id] = card;
}

export const commands = {
  ...roundCommands<NumberBingo>({ playersWanted: () => FEWEST_PLAYERS, start, openLobby, isStuck: isPaused }),

  shuffle_card: command({
    by: 'person',
    payload: nothing,
    moment: thisStage,
    whenStale: fact('number-bingo.cardTooLate'),
    run(game, _, { seat }, context) {
      setCard(game, seat, filled([], context.random));
    },
  }),

  lay_out_card: command({
    by: 'person',
    payload: z.object({ card: z.array(z.nullable(bingoNumber)).check(z.length(SQUARES)) }),
    moment: thisStage,
    whenStale: fact('number-bingo.cardTooLate'),
    run(game, { card }, { seat }) {
      const numbers = card.filter((number) => number !== null);
      if (new Set(numbers).size < numbers.length) refuse('INVALID_CARD', fact('number-bingo.invalidCard'));
      setCard(game, seat, card);
    },
  }),

  set_turn_timer: command({
    by: 'host',
    payload: z.object({ seconds: z.nullable(wholeNumber(5, 300)) }),
    moment: thisStage,
    run(game, { seconds }, _, context) {
      Object.assign(game, { turnSeconds: seconds, turnEndsAt: null, idleTurns: 0 });
      keepTimer(game, context);
      context.announce(
        seconds === null ? fact('number-bingo.turnTimerOff') : fact('number-bingo.turnTimerSet', seconds),
      );
    },
  }),

  call_number: command({
    by: 'person',
    payload: z.object({ number: bingoNumber }),
    moment: thisTurn,
    run(game, { number }, { seat }, context) {
      call(game, number, seat, context);
    },
  }),

  skip_turn: command({
    by: 'person',
    payload: nothing,
    moment: thisTurn,
    run(game, _, actor, context) {
      skip(game, actor, context);
    },
  }),

  declare_winner: command({
    by: 'person',
    payload: nothing,
    moment: () => 'round',
    run(game, _, { seat }, context) {
      // A winner whose press arrives second has nothing to be told off for.
      if (game.result?.winnerIds.includes(seat)) return;
      expectStage(game, 'playing');
      if (!hasBingo(game, seat)) refuse('INVALID_CLAIM', fact('number-bingo.invalidClaim'));
      showResult(game, context);
    },
  }),
};

export type NumberPayloads = Payloads<typeof commands>;
