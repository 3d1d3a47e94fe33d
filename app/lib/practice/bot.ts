import { Client } from '#shared/client/client.ts';
import type { Action } from '#shared/client/outbox.ts';
import type { ClientPlatform } from '#shared/client/platform.ts';
import { Timer } from '#shared/client/timer.ts';
import type { Answer } from '#shared/protocol/messages.ts';
import type { Random } from '#shared/random.ts';
import type { Move, Script } from './practice.ts';

/** A client like any phone's, which plays its seat from its own view. */
export class Bot {
  readonly client: Client;
  readonly #script: Script;
  readonly #random: Random;
  readonly #thinking: Timer;
  readonly #askers = new WeakMap<Action, (answer: Answer) => void>();

  constructor(platform: ClientPlatform, address: { code: string; session: string }, script: Script) {
    this.#script = script;
    this.#random = platform.random;
    this.#thinking = new Timer(platform.clock);
    this.client = new Client(platform, {
      ...address,
      onChange: () => this.#think(),
      onAnswer: (action, answer) => this.#askers.get(action)?.(answer),
    });
    this.client.connect();
  }

  send(move: Move): Promise<Answer> {
    return new Promise((resolve) => this.#askers.set(this.client.send(move), resolve));
  }

  close(): void {
    this.client.close();
    this.#thinking.clear();
  }

  #nextMove(): Move | null {
    const { room, pending } = this.client;
    const seat = room?.you.seats[room.you.playerId ?? ''];
    return room && seat && pending.length === 0 ? this.#script.nextMove(room, seat, this.#random) : null;
  }

  #think(): void {
    if (this.#thinking.isSet || !this.#nextMove()) return;
    this.#thinking.set(this.#script.thinksMs * (1 + this.#random()), () => {
      // The table may have moved on meanwhile, as after an undo.
      const move = this.#nextMove();
      if (move) void this.send(move);
    });
  }
}
