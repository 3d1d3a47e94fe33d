import { Client } from '@colyseus/sdk';
import { countMarks } from '../../harness/workload.ts';

// The client narrates every attempt to reconnect.
console.info = console.warn = () => undefined;

export const create = () => crypto.randomUUID();

export async function join(url, name, seat, changed) {
  const enter = () => new Client(url).joinOrCreate('bingo', { room: name, seat });
  // Its matchmaking request can fail while hundreds of parties are being set up.
  const room = await enter().catch(enter);
  room.onStateChange(changed);
  return {
    flip: (square) => room.send('flip', square),
    marksOf: (other) => (room.state.players?.[other] ? countMarks(room.state.players, other) : undefined),
    close() {
      room.reconnection.enabled = false;
      room.reconnection.maxRetries = 0;
      room.leave();
    },
  };
}
