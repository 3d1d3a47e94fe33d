import { refuse } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { plainCopy } from '../../../rules/plain-copy.ts';
import { valueFact } from '../bank/money.ts';
import type { PaymentMade } from '../bank/night.ts';
import { expectCurrency, otherCurrency } from '../bank/payments.ts';
import { settle } from '../bank/reckon.ts';
import { withNight } from '../bank/totals.ts';
import { POKER_LIMITS } from '../limits.ts';
import type { NightRecord, Poker } from '../state.ts';
import { fact } from '../../../text/fact.ts';
import { reckonTonight, tonightOf } from './tonight.ts';

/** Nights this old have left the state, and their latest record in history stands for them. */
function isInHistory({ earlier }: Poker, number: number): boolean {
  return earlier.length >= POKER_LIMITS.nightsInView && number < (earlier[0]?.night ?? 0);
}

/** A copy of an earlier night as it stands now. */
export function earlierNight(game: Poker, number: number, context: GameContext): NightRecord | undefined {
  if (!isInHistory(game, number))
    return game.earlier.filter(({ night }) => night === number).map(plainCopy)[0];
  for (const record of context.records('night') as Iterable<NightRecord>) {
    if (record.night === number) return plainCopy(record);
  }
  return undefined;
}

export function saveEarlierNight(game: Poker, changed: NightRecord, context: GameContext): void {
  game.earlier = game.earlier.map((night) => (night.night === changed.night ? changed : night));
  context.record('night', changed);
}

/** Puts the ended night among the earlier ones, with its payments and its debts. */
export function closeNight(game: Poker, context: GameContext): void {
  reckonTonight(game, context);
  const payments = game.payments.map((payment) => ({ ...payment, night: game.night }));
  const night = plainCopy({ ...tonightOf(game), payments, closedAt: context.now });
  const nights = [...game.earlier, night];
  for (const leaving of nights.slice(0, -POKER_LIMITS.nightsInView)) context.record('night', leaving);
  context.record('night', night);
  game.earlier = nights.slice(-POKER_LIMITS.nightsInView);
  game.totals = withNight(game.totals, night);
  game.payments = [];
}

function keepTonight(game: Poker, present: Poker, payments: PaymentMade[], context: GameContext): void {
  if (JSON.stringify(payments) !== JSON.stringify(game.payments)) game.settlement = present.settlement;
  game.payments = payments;
  const paidAt = otherCurrency(payments, game.settings.chipValue);
  if (!paidAt) return;
  expectCurrency(payments, paidAt);
  game.settings.chipValue = paidAt;
  context.announce(fact('poker.paidSoValueIs', paidAt.currency, valueFact(paidAt)));
}

/**
 * After undo or redo, `game` gets every payment that `present` has. One that was made for a night that has
 * now been undone counts towards the night that is left.
 */
export function keepPayments(game: Poker, present: Poker, context: GameContext): void {
  if (isInHistory(present, game.night)) {
    refuse('NOT_UNDOABLE', fact('poker.notUndoable', POKER_LIMITS.nightsInView));
  }
  const reopened = present.earlier.filter(({ night }) => night >= game.night);
  let payments = [...reopened, present].flatMap((night) => night.payments);
  game.earlier = game.earlier.map((closed) => {
    if (closed.night < present.night) return earlierNight(present, closed.night, context) ?? closed;
    // Redo has closed this night again.
    const night = {
      ...plainCopy(closed),
      payments: payments.filter(({ night }) => night <= closed.night),
    };
    payments = payments.filter(({ night }) => night > closed.night);
    expectCurrency(night.payments, night.chipValue);
    settle(night);
    context.record('night', night);
    return night;
  });
  keepTonight(game, present, payments, context);
}
