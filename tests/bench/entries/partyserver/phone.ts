import PartySocket from 'partysocket';
import { countMarks, flip } from '../../harness/workload.ts';

export const create = () => crypto.randomUUID();

/** Also the floor's phone, which is sent single flips after the first state. */
export function join(url, room, seat, changed) {
  const socket = new PartySocket({ host: new URL(url).host, party: 'room', room });
  let players;
  socket.onmessage = ({ data }) => {
    const message = JSON.parse(data);
    if (message.type === 'flip') flip(players, message.seat, message.square);
    else players = message;
    changed();
  };
  return {
    flip: (square) => socket.send(JSON.stringify({ type: 'flip', seat, square })),
    marksOf: (other) => players && countMarks(players, other),
    close: () => socket.close(),
  };
}
