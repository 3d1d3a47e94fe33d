import * as z from 'zod/mini';
import { label, playerId } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { Actor } from '../../../rules/command.ts';
import type { GameContext } from '../../../rules/context.ts';
import { amountFact } from '../bank/money.ts';
import type { Night, Payment, PaymentMade } from '../bank/night.ts';
import { tickOff, untick } from '../bank/payments.ts';
import { fact, type Fact } from '../../../text/fact.ts';
import type { LedgerRecord } from './records.ts';
import { chips, command } from '../command.ts';
import type { Poker } from '../state.ts';
import { changeNight, nightNumber } from './earlier.ts';
import type { Scope } from '../../../rules/scopes.ts';

type Pair = Pick<Payment, 'from' | 'to'>;

const pairScope = ({ from, to }: Pair): Scope => `paid:${from}:${to}`;

/** Someone who has given up their seat, or left the room, still has their debts. */
function expectParty({ from, to }: Pair, { seat, is }: Actor): void {
  if (is('host') || seat === from || seat === to) return;
  refuse('NOT_HOST', fact('poker.notYourPayment'));
}

function changePayment(
  game: Poker,
  number: number,
  context: GameContext,
  change: (night: Night) => PaymentMade,
): PaymentMade {
  const payment = changeNight(game, number, context, change);
  context.newMoment(pairScope(payment));
  return payment;
}

function record(type: 'payment' | 'untick', payment: PaymentMade, context: GameContext): void {
  const { night, from: playerId, to, amount: chips, money } = payment;
  context.record('ledger', { type, playerId, to, chips, money, night } satisfies LedgerRecord);
}

function inWords({ from, to, amount, money, chipValue }: PaymentMade): Fact {
  return fact('poker.paid', from, to, amountFact(amount, money, chipValue));
}

/** Neither is a step, since undo leaves payments alone. */
export const paymentCommands = {
  mark_paid: command({
    by: 'anyone',
    step: null,
    payload: z.object({
      from: playerId,
      to: playerId,
      amount: chips,
      money: z.optional(z.nullable(z.number())),
      night: nightNumber,
    }),
    // A tick that names its night still holds when the next night has begun.
    moment: (payment) => (payment.night ? pairScope(payment) : 'settlement'),
    run(game, { night: number = game.night, ...due }, actor, context) {
      expectParty(due, actor);
      const stamp = { id: `m${context.revision}`, at: context.now };
      const payment = changePayment(game, number, context, (night) => tickOff(night, due, stamp));
      record('payment', payment, context);
      context.announce(
        number === game.night
          ? fact('poker.tickedOff', inWords(payment), actor.by)
          : fact('poker.tickedOffEarlier', inWords(payment), actor.by),
      );
    },
  }),

  unmark_paid: command({
    by: 'anyone',
    step: null,
    payload: z.object({ id: label, from: playerId, to: playerId, night: nightNumber }),
    // A payment's id never repeats.
    moment: () => null,
    run(game, { night: number = game.night, ...named }, actor, context) {
      expectParty(named, actor);
      const payment = changePayment(game, number, context, (night) => {
        const made =
          night.payments.find(
            ({ id, from, to }) => id === named.id && from === named.from && to === named.to,
          ) ?? refuse('PAYMENT_NOT_FOUND', fact('poker.paymentNotTicked'));
        untick(night, made);
        return made;
      });
      record('untick', { ...payment, night: number }, context);
      context.newMoment('settlement');
      context.announce(fact('poker.unticked', actor.by, inWords(payment)));
    },
  }),
};
