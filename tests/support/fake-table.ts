import assert from 'node:assert/strict';
import { FakeClock } from '../simulator/clock.ts';
import { Phone } from '../simulator/phone.ts';
import { FakeServer } from '../simulator/server.ts';
import { seededRandom } from './random.ts';
import { sessionOf } from './test-room.ts';

/** Ana and Ben on real clients and a fake network, in a game that has started. */
export function fakeTable(game = 'challenge-bingo', seed = 1) {
  const clock = new FakeClock();
  const server = new FakeServer(clock, seededRandom(seed));
  server.create(game, sessionOf('Ana'), 'Ana');
  const open = (name, options) => new Phone(server, name, options).openTab();

  /** Taps, waits until everyone has heard, and returns the answer. */
  function play(tab, type, payload = {}) {
    tab.client.send({ type, payload });
    clock.until(() => tab.isInSync);
    clock.pass(50);
    return tab.phone.answers.at(-1).answer;
  }

  const [ana, ben] = [open('Ana'), open('Ben')];
  clock.pass(200);
  play(ben, 'player_join', { name: 'Ben' });
  if (game === 'poker') for (const tab of [ana, ben]) play(tab, 'take_seat', { username: tab.phone.name });
  play(ana, game === 'poker' ? 'owner_start_hand' : 'start_game', { shortHanded: true });
  assert.equal(ben.room.stage, 'playing');
  return { clock, server, ana, ben, open, play };
}

export function mark(tab, squareIndex, marked = true) {
  return tab.client.send({
    type: 'mark_square',
    payload: { squareIndex, marked },
    key: `square ${squareIndex}`,
  });
}

/** The squares that the room has confirmed. */
export function marksOf({ room }) {
  return room.you.seats[room.you.playerId].board.marked.flatMap((marked, square) => (marked ? [square] : []));
}
