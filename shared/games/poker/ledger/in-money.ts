import { Refusal } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import type { Fact } from '../../../text/fact.ts';
import { inStakes, stakesUnit } from '../bank/stakes.ts';
import type { Poker } from '../state.ts';

/** Runs rules so that whatever they log or refuse is told in money, if the stakes are in money just then. */
export function tellingStakes(
  game: Poker,
  context: GameContext,
  rules: (context: GameContext) => void,
): void {
  const priced = (told: Fact): Fact =>
    inStakes(stakesUnit(game.settings.chipValue, game.tournament !== null), told);
  const { now, random, revision, people, ownerId } = context;
  try {
    rules({
      ...{ now, random, revision, people, ownerId },
      notify: context.notify.bind(context),
      record: context.record.bind(context),
      records: context.records.bind(context),
      newMoment: context.newMoment.bind(context),
      step: context.step.bind(context),
      closeUndo: context.closeUndo.bind(context),
      log: (told) => context.log(priced(told)),
      announce: (told) => context.announce(priced(told)),
    });
  } catch (error) {
    if (!(error instanceof Refusal) || typeof error.problem.reason === 'string') throw error;
    throw new Refusal({ ...error.problem, reason: priced(error.problem.reason) });
  }
}
