import type { GameContext } from '../../../rules/context.ts';
import { awardFact } from './awards.ts';
import { isLive } from './betting.ts';
import { netOf } from '../night/tonight.ts';
import { expectHand, expectSeat, inHand } from '../lookups.ts';
import type { HandRecord } from '../night/records.ts';
import { moveBlindsOn } from '../seating/orbit.ts';
import { tidyTable } from '../seating/seats.ts';
import { winningsOf, type Award } from './showdown.ts';
import type { HandOutcome, Poker } from '../state.ts';
import { updateFinishingOrder } from '../tournament/tournament.ts';
import { isExtra, mixAfter, pickAgain } from '../variants/choice.ts';
import { isSameGame, PLAIN_GAME } from '../variants/variants.ts';

/** Writes the hand into history and clears the table. `stacksBefore` are in the order of its players. */
function closeHand(game: Poker, outcome: HandOutcome, stacksBefore: number[], context: GameContext): void {
  const hand = expectHand(game);
  const record: HandRecord = {
    night: game.night,
    ...outcome,
    ...hand.blinds,
    ...hand.positions,
    ...(!isSameGame(hand.game, PLAIN_GAME) && { game: hand.game, stakes: hand.stakes }),
    ...(hand.runs > 1 && { runs: hand.runs }),
    players: hand.players.map((player, index) => ({
      playerId: player.id,
      seatNumber: player.seatNumber,
      before: stacksBefore[index] ?? 0,
      after: expectSeat(game, player.id).stack,
      folded: !isLive(player),
    })),
    moves: hand.moves,
    stacks: game.seats.map(({ id, stack }) => ({ playerId: id, stack, net: netOf(game, id) })),
  };
  context.record('hand', record);
  game.hand = null;
  game.lastHand = outcome;
  for (const scope of ['hand', 'street', 'turn'] as const) context.newMoment(scope);
  updateFinishingOrder(game, context, record.players);
  tidyTable(game, context);
}

function startingStacks(game: Poker): number[] {
  return expectHand(game).players.map(({ id }) => expectSeat(game, id).stack);
}

export function finishHand(game: Poker, awards: Award[], context: GameContext): void {
  const hand = expectHand(game);
  const before = startingStacks(game);
  for (const award of awards) context.log(awardFact(award, hand.pots.length));
  for (const seat of game.seats) {
    const player = inHand(game, seat.id);
    if (player) seat.stack = player.stack + winningsOf(awards, seat.id);
  }
  // An extra hand without blinds leaves the button alone, so that nobody skips theirs.
  if (hand.blinds.bigBlind > 0 || !isExtra(game, hand)) moveBlindsOn(game, hand);
  game.mixAt = mixAfter(game, hand);
  game.handsPlayed += 1;
  const reason = hand.players.filter(isLive).length > 1 ? 'showdown' : 'all_folded';
  context.notify({ type: 'hand_ended', payload: { handId: hand.id, reason } });
  closeHand(game, { handId: hand.id, number: game.handsPlayed, reason, awards }, before, context);
}

/** Every chip goes back, and the button stays where it was. */
export function cancelHand(game: Poker, context: GameContext): void {
  const hand = expectHand(game);
  pickAgain(game, hand);
  const outcome = { handId: hand.id, number: game.handsPlayed + 1 };
  closeHand(game, { ...outcome, reason: 'owner_cancelled', awards: [] }, startingStacks(game), context);
}
