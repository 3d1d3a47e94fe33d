import { SECOND_MS } from '../../../protocol/limits.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { randomBelow } from '../../../random.ts';
import type { GameContext } from '../../../rules/context.ts';
import { fact } from '../../../text/fact.ts';
import { expectStage } from '../../bingo/seating.ts';
import type { ChallengeBingo } from '../state.ts';
import { hasCaller, listLength, recount, textOf } from './boards.ts';
import { contenders, settle } from './prizes.ts';

export function startTimer(game: ChallengeBingo, { now }: GameContext): void {
  const { caller, secondsPerCall } = game.ways;
  const hasMore = caller === 'timer' && game.calls.length < listLength(game);
  game.nextCallAt = hasMore ? now + secondsPerCall * SECOND_MS : null;
}

export function pauseCalls(game: ChallengeBingo, isPaused: boolean, context: GameContext): void {
  expectStage(game, 'playing');
  if (game.ways.caller !== 'timer') refuse('NO_TIMER', fact('challenge-bingo.noTimer'));
  if (isPaused) game.nextCallAt = null;
  else if (game.nextCallAt === null) startTimer(game, context);
}

export function callNext(game: ChallengeBingo, context: GameContext): void {
  expectStage(game, 'playing');
  if (!hasCaller(game)) refuse('NO_CALLER', fact('challenge-bingo.noCaller'));
  const called = new Set(game.calls);
  const left = Array.from({ length: listLength(game) }, (_, index) => index).filter((it) => !called.has(it));
  const index =
    left[randomBelow(left.length, context.random)] ?? refuse('ALL_CALLED', fact('challenge-bingo.allCalled'));
  game.calls.push(index);
  called.add(index);
  game.checked = null;
  if (game.nextCallAt !== null) startTimer(game, context);

  const text = textOf(game, index);
  context.newMoment('call');
  context.log(fact('challenge-bingo.called', text, game.pack));
  context.notify({ type: 'square_called', payload: { text, count: called.size, timestamp: context.now } });

  // A square that was marked too soon counts from now.
  const early = contenders(game).filter(({ card, marks }) => {
    const square = marks === 0 ? -1 : card.indexOf(index);
    return square >= 0 && (marks & (1 << square)) !== 0;
  });
  for (const board of early) recount(game, board, called);
  settle(game, early, context);
}
