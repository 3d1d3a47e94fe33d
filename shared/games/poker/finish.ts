import type { Table } from '../../room/game.ts';
import { isLive } from './betting.ts';
import { netOf } from './books.ts';
import { expectHand, expectSeat, inHand } from './lookups.ts';
import type { HandRecord } from './records.ts';
import { tidyTable } from './seats.ts';
import { potName, winningsOf, type Award } from './showdown.ts';
import type { HandOutcome, Poker } from './state.ts';
import { updateFinishingOrder } from './tournament.ts';

function describeAward(award: Award, potCount: number, table: Table): string {
  const pot = potName(award.potId, potCount);
  const names = award.winnerPlayerIds.map((id) => table.nameOf(id));
  if (names.length === 1) return `${names.join()} wins ${pot}, ${award.amount}.`;
  const shares = names.map((name, index) => `${name} gets ${award.amounts[index]}`).join(', ');
  return `${award.why === 'agreed' ? 'An agreed split of' : 'A tie for'} ${pot}: ${shares}.`;
}

/** Writes the hand into history and clears the table. `stacksBefore` are in the order of its players. */
function closeHand(game: Poker, outcome: HandOutcome, stacksBefore: number[], table: Table): void {
  const hand = expectHand(game);
  const record: HandRecord = {
    night: game.night,
    ...outcome,
    ...hand.blinds,
    ...hand.positions,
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
  table.record('hand', record);
  game.hand = null;
  game.lastHand = outcome;
  for (const scope of ['hand', 'street', 'turn']) table.newMoment(scope);
  updateFinishingOrder(game, table, record.players);
  tidyTable(game, table);
}

function startingStacks(game: Poker): number[] {
  return expectHand(game).players.map(({ id }) => expectSeat(game, id).stack);
}

export function finishHand(game: Poker, awards: Award[], table: Table): void {
  const hand = expectHand(game);
  const before = startingStacks(game);
  for (const award of awards) table.log(describeAward(award, awards.length, table));
  for (const seat of game.seats) {
    const player = inHand(game, seat.id);
    if (player) {
      seat.stack = player.stack + winningsOf(awards, seat.id);
      seat.missedBlinds = seat.waitsForBigBlind = false;
    } else if (hand.missedBy.includes(seat.id)) seat.missedBlinds = true;
  }
  game.lastPositions = { ...hand.positions };
  game.chosenButton = null;
  game.handsPlayed += 1;
  const reason = hand.players.filter(isLive).length > 1 ? 'showdown' : 'all_folded';
  table.notify({ type: 'hand_ended', payload: { handId: hand.id, reason } });
  closeHand(game, { handId: hand.id, number: game.handsPlayed, reason, awards }, before, table);
}

/** Every chip goes back, and the button stays where it was. */
export function cancelHand(game: Poker, table: Table): void {
  const outcome = { handId: expectHand(game).id, number: game.handsPlayed + 1 };
  closeHand(game, { ...outcome, reason: 'owner_cancelled', awards: [] }, startingStacks(game), table);
}
