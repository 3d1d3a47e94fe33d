// The least that a durable room can do: store the message as one row and pass it on, with no rules.
import { routePartykitRequest, Server } from 'partyserver';
import { flip, newPlayers } from '../../harness/workload.ts';

export class RoomObject extends Server {
  static options = { hibernate: true };

  onStart() {
    this.ctx.storage.sql.exec('CREATE TABLE IF NOT EXISTS log (id INTEGER PRIMARY KEY, json TEXT)');
  }

  onConnect(connection) {
    const players = newPlayers();
    for (const { json } of this.ctx.storage.sql.exec('SELECT json FROM log')) {
      const { seat, square } = JSON.parse(json);
      flip(players, seat, square);
    }
    connection.send(JSON.stringify(players));
  }

  onMessage(_, message) {
    this.ctx.storage.sql.exec('INSERT INTO log (json) VALUES (?)', message);
    this.broadcast(message);
  }
}

export default { fetch: (request, env) => routePartykitRequest(request, env) };
