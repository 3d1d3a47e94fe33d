import { randomUUID } from 'node:crypto';
import { once } from 'node:events';

/** A player on a plain WebSocket, for filling a table without a browser for each seat. */
export async function joinAsBot(url: string, roomId: string, session: string = randomUUID()) {
  const socket = new WebSocket(`${url.replace('http', 'ws')}/parties/room/${roomId}`);
  const askers = [];
  const bot = {
    session,
    room: null,
    get id() {
      return bot.room.you.playerId;
    },
    /** Resolves once the room has applied the command, and rejects if it is refused. */
    async must(type: string, payload = {}, extra = {}) {
      socket.send(JSON.stringify({ type, payload, ...extra }));
      const ack = await new Promise((resolve) => askers.push(resolve));
      if (!ack.success) throw new Error(`${type} was refused: ${ack.error.message}`);
    },
    /** Resolves once the bot's view of the room passes the test. */
    async until(test) {
      const signal = AbortSignal.timeout(20_000);
      while (!bot.room || !test(bot.room)) await once(socket, 'message', { signal });
    },
    close: () => socket.close(),
  };
  socket.addEventListener('message', ({ data }) => {
    for (const { type, payload } of JSON.parse(data)) {
      if (type === 'room_state') bot.room = payload.room;
      if (type === 'action_ack') askers.shift()?.(payload);
    }
  });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'join_room', payload: { roomId, session } }));
  await bot.until(() => true);
  return bot;
}

export async function createRoomAsBot(url: string, game: string, name?: string) {
  const session = randomUUID();
  const response = await fetch(`${url}/api/rooms`, {
    method: 'POST',
    body: JSON.stringify({ game, session, name }),
  });
  return joinAsBot(url, (await response.json()).roomId, session);
}
