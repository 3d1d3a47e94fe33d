import { flip, newPlayers } from '../../harness/workload.ts';

/** Everyone may move at any time, and a move is not refused for crossing another. */
export const game = {
  name: 'bingo',
  setup: () => ({ players: newPlayers() }),
  disableUndo: true,
  turn: { activePlayers: { all: 'marking' } },
  moves: {
    flip: {
      move: ({ G, playerID }, square) => flip(G.players, Number(playerID), square),
      ignoreStaleStateID: true,
      // Otherwise the phone would show a move that the server never had.
      client: false,
    },
  },
};
