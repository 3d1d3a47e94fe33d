// Stock partyserver: store the whole state, and send it to everyone.
import { routePartykitRequest, Server } from 'partyserver';
import { flip, newPlayers } from '../../harness/workload.ts';

export class RoomObject extends Server {
  static options = { hibernate: true };

  async onStart() {
    this.players = (await this.ctx.storage.get('players')) ?? newPlayers();
  }

  onConnect(connection) {
    connection.send(JSON.stringify(this.players));
  }

  async onMessage(_, message) {
    const { seat, square } = JSON.parse(message);
    flip(this.players, seat, square);
    await this.ctx.storage.put('players', this.players);
    this.broadcast(JSON.stringify(this.players));
  }
}

export default { fetch: (request, env) => routePartykitRequest(request, env) };
