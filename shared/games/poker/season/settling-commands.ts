import * as z from 'zod/mini';
import { label, nothing, playerId, typedName, wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import { plainCopy } from '../../../rules/plain-copy.ts';
import { fact } from '../../../text/fact.ts';
import { carry } from '../bank/carry.ts';
import { extrasOf } from '../bank/extras.ts';
import { moneyOf } from '../bank/money.ts';
import type { Night, SharedCost } from '../bank/night.ts';
import { settle } from '../bank/reckon.ts';
import { command } from '../command.ts';
import { POKER_LIMITS } from '../limits.ts';
import { changeNight, nightNumber } from '../night/earlier.ts';
import { tonightOf } from '../night/tonight.ts';
import { evenShares } from '../sums.ts';
import { rollable } from './debts.ts';
import { oneLine } from './one-line.ts';

const newCost = z.object({
  what: typedName,
  money: wholeNumber(1, POKER_LIMITS.costMoney),
  currency: label,
  paidBy: playerId,
  among: z.array(playerId).check(z.minLength(1), z.maxLength(POKER_LIMITS.peoplePerCost)),
  night: nightNumber,
});

function dropExtras(night: Night, ids: readonly string[]): void {
  night.extras = night.extras.filter(({ id }) => !ids.includes(id));
  settle(night);
}

/** None is a step. Like a payment, each stands whatever is undone, until it is taken back. */
export const settlingCommands = {
  owner_add_cost: command({
    by: 'host',
    step: null,
    payload: newCost,
    // It names its night and its currency, which is all that could have changed.
    moment: () => null,
    run(game, { night: number = game.night, money, currency, paidBy, ...typed }, { by }, context) {
      const what = oneLine(typed.what, POKER_LIMITS.titleCharacters);
      const among = [...new Set(typed.among)];
      if (what === '') refuse('INVALID_COST', fact('season.costNeedsName'));
      if (![paidBy, ...among].every((id) => context.people[id])) {
        refuse('PLAYER_NOT_FOUND', fact('season.notInRoom'));
      }
      changeNight(game, number, context, (night) => {
        const { chipValue } = night;
        if (chipValue?.currency !== currency) refuse('INVALID_COST', fact('season.costNeedsValue', currency));
        if (night.extras.filter(({ type }) => type === 'cost').length >= POKER_LIMITS.costsPerNight) {
          refuse('TOO_MANY_COSTS', fact('season.tooManyCosts', POKER_LIMITS.costsPerNight));
        }
        const parts = evenShares(money, among.length);
        const shares = among.map((id, index) => ({ playerId: id, money: parts[index] ?? 0 }));
        const stamp = { id: `c${context.revision}`, night: number, at: context.now, chipValue };
        const cost: SharedCost = { type: 'cost', ...stamp, what, money, paidBy, shares };
        night.extras = [...night.extras, cost];
        settle(night);
        context.announce(fact('season.addedCost', by, paidBy, moneyOf(money, chipValue), what, among));
      });
      context.newMoment('settlement');
    },
  }),

  owner_remove_cost: command({
    by: 'host',
    step: null,
    payload: z.object({ id: label, night: nightNumber }),
    // A cost's id never repeats.
    moment: () => null,
    run(game, { id, night: number = game.night }, { by }, context) {
      changeNight(game, number, context, (night) => {
        const cost = night.extras.find((extra) => extra.id === id);
        if (cost?.type !== 'cost') refuse('COST_NOT_FOUND', fact('season.costNotFound'));
        context.announce(fact('season.removedCost', by, cost.what));
        dropExtras(night, [id]);
      });
      context.newMoment('settlement');
    },
  }),

  owner_roll_debts: command({
    by: 'host',
    step: null,
    payload: nothing,
    moment: () => 'debts',
    run(game, _, { by }, context) {
      const owing = game.earlier.filter((night) => rollable(night, tonightOf(game)).length > 0);
      if (owing.length === 0) refuse('NO_DEBTS', fact('season.nothingToRoll'));
      let count = 0;
      changeNight(game, game.night, context, (tonight) => {
        for (const { night: number } of owing) {
          changeNight(game, number, context, (night) => {
            const debts = rollable(night, tonight);
            count += debts.length;
            carry(debts, night, tonight, context);
          });
        }
      });
      context.announce(fact('season.rolledDebts', by, count));
      for (const scope of ['debts', 'settlement'] as const) context.newMoment(scope);
    },
  }),

  owner_unroll_debts: command({
    by: 'host',
    step: null,
    payload: nothing,
    moment: () => 'debts',
    run(game, _, { by }, context) {
      const debts = plainCopy(extrasOf(game)).flatMap((extra) => (extra.type === 'carried-in' ? extra : []));
      if (debts.length === 0) refuse('NO_DEBTS', fact('season.nothingRolled'));
      const ids = debts.map(({ id }) => id);
      for (const number of new Set([game.night, ...debts.map(({ fromNight }) => fromNight)])) {
        changeNight(game, number, context, (night) => dropExtras(night, ids));
      }
      context.announce(fact('season.unrolledDebts', by, debts.length));
      for (const scope of ['debts', 'settlement'] as const) context.newMoment(scope);
    },
  }),

  set_pay_to: command({
    by: 'person',
    step: null,
    payload: z.object({ text: typedName }),
    moment: () => null,
    run({ club }, { text }, { seat }, context) {
      const payTo = oneLine(text, POKER_LIMITS.payToCharacters);
      const others = Object.entries(club.payTo).filter(([id]) => id !== seat);
      club.payTo = { ...Object.fromEntries(others), ...(payTo !== '' && { [seat]: payTo }) };
      // The table can see that it changed, though not to what.
      context.log(fact('season.changedPayTo', seat));
    },
  }),
};
