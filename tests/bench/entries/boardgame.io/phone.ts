import { Client } from 'boardgame.io/dist/cjs/client.js';
import { SocketIO } from 'boardgame.io/dist/cjs/multiplayer.js';
import { countMarks, SEATS } from '../../harness/workload.ts';
import { game } from './game.ts';

export const create = () => crypto.randomUUID();

export function join(server, matchID, seat, changed) {
  const multiplayer = SocketIO({ server, socketOpts: { transports: ['websocket'], forceNew: true } });
  const client = Client({
    game,
    multiplayer,
    matchID,
    playerID: `${seat}`,
    numPlayers: SEATS.length,
    debug: false,
  });
  client.subscribe(changed);
  client.start();
  return {
    flip: (square) => client.moves.flip(square),
    marksOf(other) {
      const state = client.getState();
      return state ? countMarks(state.G.players, other) : undefined;
    },
    close: () => client.stop(),
  };
}
