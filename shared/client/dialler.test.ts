import { expect, test } from 'vitest';
import { FakeClock } from '../../tests/simulator/clock.ts';
import { Connection } from './connection.ts';

/** A connection to a server that answers plain requests, and each socket that `admits` lets through. */
function connect(admits, welcome = '[{"type":"connected","payload":{}}]') {
  const clock = new FakeClock();
  const sockets = [];
  const network = {
    probe: (done) => clock.after(20, () => done(true)),
    dial(events, { compressed }) {
      const socket = {
        events,
        compressed,
        isClosed: false,
        isDeaf: false,
        send: (text) => later(() => events.message(text === 'ping' ? 'pong' : welcome)),
        close: () => (socket.isClosed = true),
      };
      const later = (task) => clock.after(20, () => socket.isClosed || socket.isDeaf || task());
      if (admits({ compressed, others: sockets.filter(({ isClosed }) => !isClosed) })) later(events.open);
      sockets.push(socket);
      return socket;
    },
  };
  const ignore = () => undefined;
  const connection = new Connection(
    { clock, network, random: () => 0.5 },
    { hello: () => 'hello', isCrowded: () => false, messages: ignore, turnedAway: ignore, changed: ignore },
  );
  connection.check();
  return { clock, sockets, connection };
}

test('a welcome is known whatever its spacing and the order of its keys', () => {
  const { clock, connection } = connect(() => true, '[ { "payload": {}, "type": "connected" } ]');
  clock.pass(100);
  expect(connection.health).toBe('live');
});

test('where compressed sockets never open, the fourth dial and all later ones are plain', () => {
  const { clock, sockets, connection } = connect(({ compressed }) => !compressed);
  clock.pass(15_000);
  expect(connection.health).toBe('live');
  connection.rejoin();
  expect(sockets.map(({ compressed }) => compressed)).toEqual([true, true, true, false, false]);
});

test('where a site may have one socket, the dead one is closed to make way', () => {
  const { clock, sockets, connection } = connect(({ others }) => others.length === 0);
  clock.pass(100);
  sockets[0].isDeaf = true;
  connection.check();
  clock.pass(4000);
  expect([connection.health, sockets[0].isClosed]).toEqual(['lost', false]);
  clock.pass(11_000);
  expect([connection.health, sockets[0].isClosed]).toEqual(['live', true]);
});

test('sockets that keep closing as soon as they have joined are redialled plain', () => {
  const { clock, sockets } = connect(() => true);
  for (let closes = 0; closes < 4; closes++) {
    clock.pass(100);
    sockets.at(-1).events.close(1006);
  }
  clock.pass(2000);
  expect(sockets.map(({ compressed }) => compressed)).toEqual([true, true, true, true, false]);
});
