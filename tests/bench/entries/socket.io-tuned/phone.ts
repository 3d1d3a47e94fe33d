import { io } from 'socket.io-client';
import { countMarks, flip } from '../../harness/workload.ts';

export const create = () => crypto.randomUUID();

export function join(url, room, seat, changed) {
  const socket = io(url, {
    auth: { room, seat, phone: crypto.randomUUID() },
    transports: ['websocket'],
    forceNew: true,
    retries: Infinity,
    ackTimeout: 1000,
    reconnectionDelay: 100,
    reconnectionDelayMax: 500,
  });
  let players;
  let flips = 0;
  socket.on('state', (state) => {
    players = state;
    changed();
  });
  socket.on('flip', (other, square) => {
    flip(players, other, square);
    changed();
  });
  return {
    flip: (square) => socket.emit('flip', ++flips, square),
    marksOf: (other) => players && countMarks(players, other),
    close: () => socket.close(),
  };
}
