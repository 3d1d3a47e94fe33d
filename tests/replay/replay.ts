import { previewShowdown } from '#shared/games/poker/hand/showdown.ts';
import { TestRoom } from '../support/test-room.ts';

class Difference extends Error {}

function compare(what, recorded, played) {
  const [expected, actual] = [JSON.stringify(recorded), JSON.stringify(played)];
  if (expected !== actual) throw new Difference(`${what}: the file has ${expected}, the room has ${actual}`);
}

/** The table's settings for a hand in either format. A game without blinds still needs the table to have some. */
function settingsFor({
  variant,
  smallBlind,
  bigBlind,
  ante,
  bigBlindAnte,
  smallBet,
  bigBet,
  cap,
  bringIn,
  bombPot,
}) {
  const blinds = {
    smallBlind: smallBlind || 1,
    bigBlind: bigBlind || 1,
    ante,
    bigBlindAnte,
    customBlinds: true,
  };
  if (!variant) return blinds;
  const antes = bombPot ? { bombAnte: ante } : { studAnte: ante };
  return { ...blinds, ...antes, leastBet: smallBet, smallBet, bigBet, cap, bringIn: bringIn || null };
}

/** A new room, where the host's phone plays every seat. Player 0 is in seat 1, and the last has the button. */
function dealt(hand) {
  const { stacks, variant, limit, bombPot, boards } = hand;
  const phone = new TestRoom('poker', { named: false }).phone('Ana', { patches: true });
  const send = (what, type, payload, as) => {
    const { error } = phone.send(type, payload, { as });
    if (error)
      throw new Difference(`${what}: the room refused ${type} with ${error.code} (${error.message})`);
  };
  send('set-up', 'owner_update_config', settingsFor(hand));
  const ids = stacks.map((startingStack, index) => {
    const username = `Player ${index}`;
    if (index > 0) send('set-up', 'add_player', { name: username });
    const { id } = phone.room.people[index];
    send('set-up', 'take_seat', { seatNumber: index + 1, username, startingStack }, id);
    return id;
  });
  send('set-up', 'owner_assign_button', { seatNumber: stacks.length });
  send('set-up', 'owner_start_hand', { game: variant && { variant, limit, bombPot, boards } });
  return { phone, send, ids };
}

function play(hand) {
  const { phone, send, ids } = dealt(hand);
  const onTurn = () => (phone.room.actionSeat === null ? null : phone.room.actionSeat - 1);
  for (const [index, move] of hand.actions.entries()) {
    const what = `action ${index + 1}`;
    // The file has no cards, so a round's first action shows whom they chose.
    if (phone.room.openers.length > 0) send(what, 'choose_opener', { playerId: ids[move.player] });
    compare(`${what}, player`, move.player, onTurn());
    if (move.street) compare(`${what}, street`, move.street, phone.room.phase);
    else compare(`${what}, round`, move.round, phone.room.playing.streets.indexOf(phone.room.phase));
    for (const key of ['toCall', 'minTo', 'maxTo'])
      compare(`${what}, ${key}`, move[key], phone.room.turn[key]);
    send(what, 'player_action', { action: move.action, amount: move.to ?? undefined }, ids[move.player]);
  }
  compare('player to act after the last action', null, onTurn());
  compare('opener needed after the last action', false, phone.room.openers.length > 0);

  const { phase, pots, shares, lastHand } = phone.room;
  compare(
    'pots',
    hand.pots.map(({ amount, eligible }) => ({ amount, eligible: eligible.toSorted((a, b) => a - b) })),
    (lastHand?.awards ?? pots).map(({ amount, eligiblePlayerIds }) => ({
      amount,
      eligible: eligiblePlayerIds.map((id) => ids.indexOf(id)),
    })),
  );
  const recorded = hand.rankings ?? [hand.ranking];
  compare('showdown', recorded.flat().length > 0, phase === 'showdown');
  if (phase === 'showdown') {
    // The empty group says that nobody else has a low.
    const rankings = shares.map((_, index) =>
      [...(recorded[index] ?? []), []].map((tied) => tied.map((player) => ids[player])),
    );
    // Only the winners are sent, so the amounts are the room's own.
    const { potWinners } = previewShowdown(pots, shares, rankings);
    send('showdown', 'owner_select_winners', { potWinners });
  }
  compare(
    'finalStacks',
    hand.finalStacks,
    phone.room.players.map(({ stack }) => stack),
  );
}

/** Plays a recorded hand through the real room. Gives the first difference, or null if there is none. */
export function firstDifference(hand) {
  try {
    play(hand);
    return null;
  } catch (error) {
    if (error instanceof Difference) return error.message;
    throw error;
  }
}
