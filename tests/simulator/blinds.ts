import assert from 'node:assert/strict';

/** Follows the hands that are dealt, to see that the big blind visits everyone who kept their seat, once. */
export class BlindsWatcher {
  #hands = new Map();
  #before = null;
  /** The game of each hand that was played to its end, by the hand's id. */
  finished = new Map();

  stored(game) {
    const { hand, lastHand } = game;
    const paid = lastHand?.reason !== 'owner_cancelled' && this.#hands.get(lastHand?.handId);
    if (paid) this.finished.set(paid.id, paid.game.house ? 'a house game' : paid.game.variant);
    if (hand && !this.#hands.has(hand.id)) {
      this.#hands.set(hand.id, hand);
      this.#checkDeal(hand);
    }
    this.#before = game;
  }

  #checkDeal({ players, positions }) {
    const { hand, lastHand, lastPositions, chosenButton } = this.#before ?? {};
    // Paying and dealing in one step stores no table between the hands.
    if (hand) return;
    const last = this.#hands.get(lastHand?.handId);
    if (!last || lastHand.reason === 'owner_cancelled' || chosenButton !== null) return;
    const [from, to] = [last.positions.bigBlindSeat, positions.bigBlindSeat];
    // A new seat order renumbers the place that the blinds go on from.
    if (lastPositions?.bigBlindSeat !== from) return;
    const stayed = this.#before.seats.filter(
      ({ id, playedLastHand }) => playedLastHand && players.some((player) => player.id === id),
    );
    const isSkipped = ({ seatNumber: at }) => (from < to ? from < at && at < to : from < at || at < to);
    assert(from !== to && !stayed.some(isSkipped), `The big blind went from seat ${from} to seat ${to}`);
  }
}
