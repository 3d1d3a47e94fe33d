import { once } from 'node:events';
import { get } from 'node:http';

const session = 'a-session-for-the-command-tests';

export async function createRoom(url: string): Promise<string> {
  const body = JSON.stringify({ game: 'challenge-bingo', session, name: 'Sam' });
  const response = await fetch(`${url}/api/rooms`, { method: 'POST', body, headers: { Origin: url } });
  return (await response.json()).roomId;
}

/** Joins over a WebSocket as the room's creator, and gives the types of the first answer's messages. */
export async function joinRoom(url: string, roomId: string): Promise<string[]> {
  const socket = new WebSocket(`${url}/parties/room/${roomId}`, { headers: { Origin: url } });
  await once(socket, 'open');
  socket.send(JSON.stringify({ type: 'join_room', payload: { roomId, session } }));
  const [{ data }] = await once(socket, 'message');
  socket.close();
  return JSON.parse(data).map(({ type }) => type);
}

export async function compressionGranted(url: string, roomId: string, offer?: string) {
  const headers = {
    Connection: 'Upgrade',
    Upgrade: 'websocket',
    'Sec-WebSocket-Version': 13,
    'Sec-WebSocket-Key': btoa('sixteen letters.'),
    ...(offer && { 'Sec-WebSocket-Extensions': offer }),
  };
  const [response, socket] = await once(get(`${url}/parties/room/${roomId}`, { headers }), 'upgrade');
  socket.destroy();
  return response.headers['sec-websocket-extensions'];
}
