import { once } from 'node:events';
import { connect, createServer } from 'node:net';

/** A TCP proxy on loopback that breaks the way real networks do. A browser's offline mode loses nothing. */
export async function startFaultProxy(targetPort: number) {
  const links = new Set();
  let isRefusing = false;
  let connections = 0;

  const server = createServer({ noDelay: true }, (phone) => {
    phone.on('error', () => undefined);
    if (isRefusing) return void phone.resetAndDestroy();
    connections++;
    const room = connect({ port: targetPort, host: '127.0.0.1', noDelay: true }).on('error', () => undefined);
    const link = { phone, room, up: true, down: true };
    links.add(link);
    phone.on('data', (bytes) => link.up && room.write(bytes));
    room.on('data', (bytes) => link.down && phone.write(bytes));
    phone.on('close', () => link.up && room.end());
    room.on('close', () => link.down && phone.end());
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');

  function reset() {
    for (const { phone, room } of links) for (const socket of [phone, room]) socket.destroy();
    links.clear();
  }

  const { port } = server.address();
  return {
    port,
    url: `http://127.0.0.1:${port}`,
    get connections() {
      return connections;
    },
    /** Open connections swallow every byte and never close. New ones work. */
    dropSilently() {
      for (const link of links) link.up = link.down = false;
    },
    /** What the phone sends still arrives, but nothing comes back. */
    loseAnswers() {
      for (const link of links) link.down = false;
    },
    /** Resets every connection and refuses new ones, until `restore`. */
    cut() {
      isRefusing = true;
      reset();
    },
    restore() {
      isRefusing = false;
    },
    stop() {
      reset();
      server.close();
    },
  };
}
