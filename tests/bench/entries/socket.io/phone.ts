import { io } from 'socket.io-client';
import { countMarks } from '../../harness/workload.ts';

export const create = () => crypto.randomUUID();

export function join(url, room, seat, changed) {
  const socket = io(url, { auth: { room, seat }, transports: ['websocket'], forceNew: true });
  let players;
  socket.on('state', (state) => {
    players = state;
    changed();
  });
  return {
    flip: (square) => socket.emit('flip', square),
    marksOf: (other) => players && countMarks(players, other),
    close: () => socket.close(),
  };
}
