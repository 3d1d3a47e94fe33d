import * as z from 'zod/mini';
import { label } from '../../../protocol/frames.ts';
import { refuse } from '../../../protocol/refusal.ts';
import type { PlayerId } from '../../../protocol/view.ts';
import type { GameContext } from '../../../rules/context.ts';
import { inChips, openLine, recordEntry } from '../ledger/ledger.ts';
import { fact } from '../../../text/fact.ts';
import type { HandRecord } from './records.ts';
import { command } from '../command.ts';
import { awardsFor, potWinners } from '../hand/awards.ts';
import { POKER_LIMITS } from '../limits.ts';
import { expectNoHand, seatOf } from '../lookups.ts';
import type { Poker } from '../state.ts';
import { sharesOf } from '../variants/variants.ts';
import { changesFor, corrected, potsOf } from './corrections.ts';
import { recordTonight } from './tonight.ts';

/** One of tonight's paid hands, and those played since. */
function findHand(game: Poker, handId: string, context: GameContext): [HandRecord, HandRecord[]] {
  const later: HandRecord[] = [];
  for (const hand of context.records('hand') as Iterable<HandRecord>) {
    if (hand.night !== game.night) break;
    if (hand.handId === handId && hand.awards.length > 0) return [corrected(hand, game.corrections), later];
    later.push(hand);
  }
  return refuse('HAND_NOT_FOUND', fact('poker.handNotFound'));
}

/** A player who ran out of chips, or would have, at any time since changes the finishing order. */
function changesWhoIsOut(game: Poker, hands: HandRecord[], id: PlayerId, change: number): boolean {
  const since = hands.flatMap(({ players }) => players.filter(({ playerId }) => playerId === id));
  const stacks = [seatOf(game, id)?.stack ?? 0, ...since.map(({ after }) => after)];
  return stacks.some((stack) => stack === 0 || stack + change <= 0);
}

/** Moves what the stack can take or give. The ledger line carries the rest, which this returns. */
function applyChange(game: Poker, id: PlayerId, change: number): number {
  const seat = game.ended ? undefined : seatOf(game, id);
  const inStack = seat ? Math.max(change, -seat.stack) : 0;
  if (seat) seat.stack += inStack;
  const carried = change - inStack;
  const line = openLine(game, id);
  const fromCashOut = Math.max(carried, -line.cashedOut);
  line.cashedOut += fromCashOut;
  const shortfall = fromCashOut - carried;
  line.boughtIn += shortfall;
  if (shortfall > 0) line.shortfall = (line.shortfall ?? 0) + shortfall;
  return carried;
}

export const correctionCommands = {
  owner_correct_winner: command({
    by: 'host',
    payload: z.object({ handId: label, potWinners }),
    moment: () => 'correction',
    run(game, { handId, potWinners: choices }, { by }, context) {
      expectNoHand(game);
      const [hand, later] = findHand(game, handId, context);
      const awards = awardsFor(potsOf(hand), sharesOf(hand.game, hand.runs), choices);
      const changes = changesFor(hand, awards);
      // The real winner comes first, since a toast or a TV has room for only the start.
      const changed = Object.entries(changes).sort(([, a], [, b]) => b - a);
      if (changed.length === 0) refuse('NO_CHANGE', fact('poker.noChange'));
      if (game.corrections.length >= POKER_LIMITS.correctionsPerNight) {
        refuse('TOO_MANY_CORRECTIONS', fact('poker.tooManyCorrections', POKER_LIMITS.correctionsPerNight));
      }
      if (game.tournament && changed.some(([id, by]) => changesWhoIsOut(game, [hand, ...later], id, by))) {
        refuse('CHANGES_WHO_IS_OUT', fact('poker.changesWhoIsOut'));
      }

      context.announce(fact('poker.correctedWinner', by, hand.number));
      for (const [playerId, chips] of changed) {
        const carried = applyChange(game, playerId, chips);
        recordEntry(game, { type: 'correction', playerId, chips, carried, hand: hand.number }, context);
        const key = chips > 0 ? 'poker.gets' : 'poker.givesBack';
        const amount = inChips(game, Math.abs(chips));
        context.announce(
          carried === 0
            ? fact(key, playerId, amount)
            : fact(`${key}InLedger`, playerId, amount, Math.abs(carried)),
        );
      }
      game.corrections.push({ handId, number: hand.number, afterHand: game.handsPlayed, awards, changes });
      if (game.lastHand?.handId === handId) game.lastHand.awards = awards;
      context.newMoment('correction');
      if (game.ended) recordTonight(game, context);
    },
  }),
};
