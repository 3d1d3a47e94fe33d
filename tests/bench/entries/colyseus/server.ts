// Schema state at the default patch rate, with a dropped player's seat held for them.
import { createServer } from 'node:http';
import { Room, Server } from '@colyseus/core';
import { schema, t } from '@colyseus/schema';
import { WebSocketTransport } from '@colyseus/ws-transport';
import { LOOPBACK, ready } from '../../harness/ready.ts';
import { flip, newPlayers } from '../../harness/workload.ts';

const Square = schema({ text: t.string(), marked: t.boolean() }, 'Square');
const Player = schema({ name: t.string(), squares: t.array(Square) }, 'Player');
const State = schema({ players: t.array(Player) }, 'State');

class Bingo extends Room {
  onCreate() {
    this.state = new State();
    for (const { name, squares } of newPlayers()) {
      const player = new Player({ name });
      player.squares.push(...squares.map((square) => new Square(square)));
      this.state.players.push(player);
    }
    this.onMessage('flip', (client, square) => flip(this.state.players, client.userData.seat, square));
  }

  onJoin(client, { seat }) {
    client.userData = { seat };
  }

  onDrop(client) {
    this.allowReconnection(client, 120).catch(() => undefined);
  }
}

const http = createServer();
const server = new Server({ transport: new WebSocketTransport({ server: http }), greet: false });
server.define('bingo', Bingo).filterBy(['room']);
await server.listen(0, LOOPBACK);
ready(http.address().port);
