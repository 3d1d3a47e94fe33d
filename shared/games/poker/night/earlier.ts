import * as z from 'zod/mini';
import { wholeNumber } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { GameContext } from '../../../rules/context.ts';
import { plainCopy } from '../../../rules/plain-copy.ts';
import { fact } from '../../../text/fact.ts';
import { carry } from '../bank/carry.ts';
import { isSameCurrency, valueFact } from '../bank/money.ts';
import type { Entered, Night } from '../bank/night.ts';
import { expectCurrency, otherCurrency, type Entries } from '../bank/payments.ts';
import { settle } from '../bank/reckon.ts';
import { withNight } from '../bank/totals.ts';
import { POKER_LIMITS } from '../limits.ts';
import { seasonsWith } from '../season/standings.ts';
import type { NightRecord, Poker } from '../state.ts';
import { reckonTonight, tonightOf } from './tonight.ts';

export const nightNumber = z.optional(wholeNumber(1, Number.MAX_SAFE_INTEGER));

const hasDebts = ({ settlement }: Night): boolean => settlement.length > 0;
const inOrder = (nights: NightRecord[]): NightRecord[] => nights.sort((a, b) => a.night - b.night);

/** A night this old leaves the state once it is paid, and its latest record in history stands for it. */
function isOld({ earlier }: Poker, number: number): boolean {
  return number < (earlier.at(-POKER_LIMITS.nightsInView)?.night ?? 0);
}

/** A copy of an earlier night as it stands now. */
function earlierNight(game: Poker, number: number, context: GameContext): NightRecord | undefined {
  const inView = game.earlier.find(({ night }) => night === number);
  if (inView || !isOld(game, number)) return inView && plainCopy(inView);
  for (const record of context.records('night') as Iterable<NightRecord>) {
    if (record.night === number) return plainCopy(record);
  }
  return undefined;
}

/** Changes what was paid for tonight or any earlier night, which every phone then has in view. */
export function changeNight<Result>(
  game: Poker,
  number: number,
  context: GameContext,
  change: (night: Night) => Result,
): Result {
  const night =
    (number === game.night ? tonightOf(game) : earlierNight(game, number, context)) ??
    refuse('PAYMENT_NOT_FOUND', fact('poker.noSuchNight'));
  const result = change(night);
  const { payments, extras, settlement } = night;
  if (number === game.night) {
    Object.assign(game, { payments, extras, settlement });
    return result;
  }
  game.earlier = inOrder([...game.earlier.filter((other) => other.night !== number), night]);
  context.record('night', night);
  return result;
}

/** A table that never ticks anything off still has a bounded state, and loses no debt. */
function mergeOldestDebts(old: NightRecord[], context: GameContext): void {
  const owing = old.filter(hasDebts);
  for (const [index, night] of owing.slice(0, -POKER_LIMITS.unpaidNightsInView).entries()) {
    const next = owing.slice(index + 1).find(({ chipValue }) => isSameCurrency(chipValue, night.chipValue));
    if (!next) continue;
    carry(night.settlement, night, next, context);
    // Further back, undo might not have the night in view, and would lose the record of this.
    context.closeUndo('night');
  }
}

/** Puts the ended night among the earlier ones, with its payments and its debts. */
export function closeNight(game: Poker, context: GameContext): void {
  reckonTonight(game, context);
  const stamped = <Entry extends Entered>(entry: Entry): Entry => ({ ...entry, night: game.night });
  const entries = { payments: game.payments.map(stamped), extras: game.extras.map(stamped) };
  const night = plainCopy({ ...tonightOf(game), ...entries, closedAt: context.now });
  const nights = [...plainCopy(game.earlier), night];
  const old = nights.slice(0, -POKER_LIMITS.nightsInView);
  mergeOldestDebts(old, context);
  const leaving = old.filter((one) => !hasDebts(one));
  for (const one of [...leaving, night]) context.record('night', one);
  game.earlier = nights.filter((one) => !leaving.includes(one));
  game.totals = withNight(game.totals, night);
  game.club.seasons = seasonsWith(plainCopy(game.club.seasons), night);
  Object.assign(game, { payments: [], extras: [] });
  context.newMoment('debts');
}

function keepTonight(game: Poker, present: Poker, entries: Entries, context: GameContext): void {
  const isSame =
    JSON.stringify([game.payments, game.extras]) === JSON.stringify([entries.payments, entries.extras]);
  if (!isSame) game.settlement = present.settlement;
  Object.assign(game, entries);
  const paidAt = otherCurrency(entries, game.settings.chipValue);
  if (!paidAt) return;
  expectCurrency(entries, paidAt);
  game.settings.chipValue = paidAt;
  context.announce(fact('poker.paidSoValueIs', paidAt.currency, valueFact(paidAt)));
}

function entriesIn(nights: readonly Entries[], isWanted: (entry: Entered) => boolean = () => true): Entries {
  return {
    payments: nights.flatMap(({ payments }) => payments.filter(isWanted)),
    extras: nights.flatMap(({ extras }) => extras.filter(isWanted)),
  };
}

/**
 * After undo or redo, `game` gets every payment, shared cost and carried debt that `present` has. One that was
 * entered for a night that has now been undone counts towards the night that is left.
 */
export function keepPayments(game: Poker, present: Poker, context: GameContext): void {
  if (isOld(present, game.night))
    refuse('NOT_UNDOABLE', fact('poker.notUndoable', POKER_LIMITS.nightsInView));
  let open = entriesIn([...present.earlier.filter(({ night }) => night >= game.night), present]);
  const closedNights = game.earlier.map((closed) => {
    if (closed.night < present.night) return earlierNight(present, closed.night, context) ?? closed;
    // Redo has closed this night again.
    const night = { ...plainCopy(closed), ...entriesIn([open], (entry) => entry.night <= closed.night) };
    open = entriesIn([open], (entry) => entry.night > closed.night);
    expectCurrency(night, night.chipValue);
    settle(night);
    context.record('night', night);
    return night;
  });
  const owingAgain = present.earlier.filter(
    (one) =>
      one.night < game.night && hasDebts(one) && closedNights.every(({ night }) => night !== one.night),
  );
  game.earlier = inOrder([...owingAgain, ...closedNights]);
  keepTonight(game, present, open, context);
}
