import { once } from 'node:events';
import { connect, createServer } from 'node:net';
import { LOOPBACK } from './ready.ts';

/** A TCP proxy that counts bytes and WebSockets. Given a `speed`, all its connections share one slow line. */
export async function startLink(targetPort: number, speed?) {
  const sockets = new Set();
  const freeAt = { up: 0, down: 0 };

  function forward(from, to, way: 'up' | 'down', openAt: number) {
    let queue = Promise.resolve();
    const send = (length, deliver) => {
      if (!speed) return deliver();
      freeAt[way] = Math.max(freeAt[way], performance.now()) + (length * 8) / speed.kilobits[way];
      const at =
        Math.max(freeAt[way], openAt) + speed.roundTripMs / 2 + Math.random() * (speed.jitterMs ?? 0);
      queue = queue
        .then(() => new Promise((done) => setTimeout(done, Math.max(0, at - performance.now()))))
        .then(deliver);
    };
    sockets.add(from);
    from.on('error', () => undefined);
    from.on('close', () => send(0, () => to.end()));
    from.on('data', (bytes) => {
      link.bytes += bytes.length;
      if (way === 'up' && /^GET [^]*upgrade: websocket/i.test(bytes)) link.sockets++;
      send(bytes.length, () => to.write(bytes));
    });
  }

  const server = createServer({ noDelay: true }, (phone) => {
    const room = connect({ port: targetPort, host: LOOPBACK, noDelay: true });
    // A new connection pays a round trip for its handshake.
    forward(phone, room, 'up', performance.now() + (speed?.roundTripMs ?? 0));
    forward(room, phone, 'down', 0);
  });
  await once(server.listen(0, LOOPBACK), 'listening');

  const link = {
    url: `http://${LOOPBACK}:${server.address().port}`,
    bytes: 0,
    sockets: 0,
    [Symbol.dispose]() {
      for (const socket of sockets) socket.destroy();
      server.close();
    },
  };
  return link;
}
