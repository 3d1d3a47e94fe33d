import { CROWD_ABOVE, SECOND_MS } from '../../protocol/limits.ts';
import type { Notification, RoomMessage } from '../../protocol/messages.ts';
import type { Patch } from '../../protocol/patch.ts';
import type { Addressed } from '../actions/change.ts';
import { everyone } from '../people/people.ts';
import type { RoomData } from '../state.ts';
import { Views } from '../views/views.ts';
import type { Connection, Connections } from './connections.ts';

/** Telling everyone costs in proportion to the sockets, so the pause between tellings does too. */
const PAUSE_PER_SOCKET_MS = 3;
const LONGEST_PAUSE_MS = SECOND_MS;

export interface Clock {
  now(): number;
  /** The room stays in memory until the task has run. */
  after(ms: number, task: () => void): void;
}

/** What goes ahead of the new state, to the one socket that caused the change. */
export interface Reply {
  to: Connection;
  messages: RoomMessage[];
  /** That socket has no state yet to patch. */
  whole?: 'plain' | 'packed';
}

type Held = Addressed & { revision: number };

function frameOf(state: RoomMessage, heard: Addressed[], reply?: Reply): string {
  const messages: Notification[] = [...(reply?.messages ?? [])];
  for (const { notification, early } of heard) if (early) messages.push(notification);
  messages.push(state);
  for (const { notification, early } of heard) if (!early) messages.push(notification);
  return JSON.stringify(messages);
}

/**
 * Tells sockets of stored changes, each in one frame with all that the change means for it. In a crowd, only the
 * socket that caused a change is told at once, and the rest hear of a burst together.
 */
export class Broadcaster {
  views: Views;
  readonly #connections: Connections;
  readonly #clock: Clock;
  /** Every socket has these views, unless it has been sent newer ones of its own. */
  #told: Views;
  #toldAt = -Infinity;
  readonly #toldAlone = new Map<Connection, Views>();
  #held: Held[] = [];
  #isWaiting = false;

  constructor(room: RoomData, connections: Connections, clock: Clock) {
    this.views = this.#told = new Views(room);
    this.#connections = connections;
    this.#clock = clock;
  }

  /** An `urgent` change is one that everyone may be waiting for. */
  tell(room: RoomData, notifications: Addressed[], urgent: boolean, reply?: Reply): void {
    const before = this.views;
    this.views = new Views(room, before);
    for (const addressed of notifications) this.#held.push({ ...addressed, revision: room.state.revision });
    // A socket that has just joined hears only of what its joining did.
    if (reply?.whole) this.#toldAlone.set(reply.to, before);
    const pauseMs = Math.min(LONGEST_PAUSE_MS, PAUSE_PER_SOCKET_MS * this.#connections.count);
    const waitMs = Math.min(pauseMs, this.#toldAt + pauseMs - this.#clock.now());
    if (!this.#isCrowd || waitMs <= 0 || urgent || this.views.hasMovedOn(before)) {
      this.#tellAll(reply);
      return;
    }
    if (reply) this.#tellAlone(reply, this.#lastTold(reply.to));
    if (this.#isWaiting) return;
    this.#isWaiting = true;
    this.#clock.after(waitMs, () => {
      this.#isWaiting = false;
      if (this.#told !== this.views) this.#tellAll();
    });
  }

  /** An answer never gets ahead of the state that it was given in. */
  answer(reply: Reply): void {
    const { to, messages, whole } = reply;
    if (whole) this.#tellAlone(reply, this.views);
    else if (this.#lastTold(to) === this.views) to.send(messages);
    else this.#tellAlone(reply, this.#lastTold(to));
  }

  get #isCrowd(): boolean {
    return everyone(this.views.state).length > CROWD_ABOVE;
  }

  #lastTold(connection: Connection): Views {
    return this.#toldAlone.get(connection) ?? this.#told;
  }

  #tellAlone(reply: Reply, before: Views): void {
    reply.to.socket.send(this.#frameFor(reply.to, before, reply));
    if (this.#told !== this.views) this.#toldAlone.set(reply.to, this.views);
  }

  #tellAll(reply?: Reply): void {
    const { views } = this;
    // Most sockets have no news of their own, and those are all sent the same text.
    const common = { patch: views.publicSince(this.#told), frame: '' };
    for (const connection of this.#connections.all) {
      const before = this.#lastTold(connection);
      if (!connection.attachment || before === views) continue;
      const own = reply?.to === connection ? reply : undefined;
      connection.socket.send(
        this.#frameFor(connection, before, own, before === this.#told ? common : undefined),
      );
    }
    this.#told = views;
    this.#toldAt = this.#clock.now();
    this.#toldAlone.clear();
    this.#held = [];
  }

  #frameFor(
    { viewer, attachment }: Connection,
    before: Views,
    reply?: Reply,
    common?: { patch: Patch; frame: string },
  ): string {
    const { views } = this;
    const { revision } = views.state;
    const since = before.state.revision;
    const playerId = views.playerIdOf(viewer);
    const heard = this.#held.filter((held) => held.revision > since && held.except !== playerId);
    if (!attachment?.patches || reply?.whole) {
      const isPacked = reply?.whole === 'packed' && this.#isCrowd;
      const payload = isPacked ? views.packed(viewer) : { room: views.whole(viewer) };
      return frameOf({ type: 'room_state', payload }, heard, reply);
    }
    // The revision goes last: it is never the same twice, and frames compress better with it out of the way.
    const patched = (patch: Patch): RoomMessage => ({
      type: 'room_patch',
      payload: { patch, since: since === revision - 1 ? undefined : since, revision },
    });
    const forYou = views.privateSince(before, viewer);
    if (common && !reply && forYou.length === 0 && heard.length === this.#held.length) {
      return (common.frame ||= frameOf(patched(common.patch), heard));
    }
    return frameOf(patched([...(common?.patch ?? views.publicSince(before)), ...forYou]), heard, reply);
  }
}
