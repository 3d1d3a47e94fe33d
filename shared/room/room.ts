import {
  getHistory,
  joinRoom,
  parseFrame,
  parseWith,
  setPresence,
  type ClientFrame,
} from '../protocol/frames.ts';
import { CLOSE, LIMITS, PROTOCOL_VERSION } from '../protocol/limits.ts';
import { refusalMessages, type RoomMessage } from '../protocol/messages.ts';
import { Refusal, refuse, SERVER_BUSY, type Problem } from '../protocol/refusal.ts';
import { randomToken } from '../random.ts';
import { act } from './actions.ts';
import { claimFromOutside } from './claims.ts';
import { deviceOf, ROOM_LOCKED, turnedAway } from './door.ts';
import { Guest, Guests, type Pass, type Socket } from './guests.ts';
import { historyPage } from './history.ts';
import type { Journal } from './journal.ts';
import { personWith } from './people.ts';
import type { Device } from './state.ts';
import { Steward, type Surroundings } from './steward.ts';

export type { Surroundings };

const RATE_LIMITED: Problem = { code: 'RATE_LIMITED', message: 'Too many taps at once. Slow down.' };
const ROOM_CROWDED: Problem = { code: 'TOO_MANY_SOCKETS', message: 'Too many devices have this game open.' };

/** Joins sockets to the journal: frames in, one stored row, frames out. It never waits for anything. */
export class Room {
  readonly journal: Journal;
  readonly #world: Surroundings;
  readonly #guests = new Guests();
  readonly #steward: Steward;

  constructor(journal: Journal, world: Surroundings) {
    this.journal = journal;
    this.#world = world;
    this.#steward = new Steward(journal, this.#guests, world);
  }

  /** A new socket, or one that stayed open while the room hibernated. */
  open(socket: Socket, pass: Pass | null = null): void {
    // The oldest socket yet to join gives way, so a crowd of them never keeps a player from their seat.
    const unjoined = pass ? [] : this.#guests.all.filter((guest) => !guest.pass);
    this.#guests.makeRoom(unjoined, LIMITS.socketsPerRoom);
    this.#guests.add(new Guest(socket, pass, this.#world.now()));
  }

  receive(socket: Socket, data: unknown): void {
    const guest = this.#guests.get(socket);
    if (!guest) return;
    if (!guest.spendFrame(this.#world.now(), typeof data === 'string' ? data.length : 0)) {
      this.#guests.turnAway(guest, RATE_LIMITED, CLOSE.busy);
      return;
    }
    let frame: ClientFrame | undefined;
    try {
      frame = parseFrame(data);
      this.#handle(guest, frame);
    } catch (error) {
      if (error instanceof Refusal) {
        guest.send(refusalMessages(error.problem, frame?.type, frame && echoOf(frame)));
        return;
      }
      this.#world.report(error);
      this.#guests.turnAway(guest, SERVER_BUSY, CLOSE.busy);
    }
  }

  /** `goodbye` is the device, if it closed the socket on purpose. */
  closed(socket: Socket, goodbye: Device | null): void {
    this.#guests.forget(socket);
    this.#steward.wake(goodbye);
  }

  alarm(): void {
    this.#steward.alarm();
  }

  /** Notices whatever has happened in silence. */
  wake(): void {
    this.#steward.wake();
  }

  #handle(guest: Guest, frame: ClientFrame): void {
    if (frame.type === 'join_room') {
      this.#join(guest, frame);
      return;
    }
    const { pass } = guest;
    if (!pass) refuse('NOT_JOINED', 'Send join_room first.');
    switch (frame.type) {
      case 'set_presence':
        guest.admit({ ...pass, ...parseWith(setPresence, frame.payload), heardAt: this.#world.now() });
        this.#steward.catchUp();
        break;
      case 'check_presence':
        this.#steward.catchUp();
        break;
      case 'get_history': {
        const page = historyPage(this.journal, parseWith(getHistory, frame.payload));
        guest.send([{ type: 'history', payload: { ...page, requestId: frame.requestId } }]);
        break;
      }
      default:
        if (pass.display) refuse('DISPLAY_ONLY', 'A display cannot act.');
        this.#act(guest, pass.device, frame);
    }
  }

  #join(guest: Guest, frame: ClientFrame): void {
    const join = parseWith(joinRoom, frame.payload);
    const { state } = this.journal;
    const device = deviceOf(state.code, join.session);
    const problem = turnedAway(state, join, device);
    if (problem) {
      const claimName = problem === ROOM_LOCKED && join.claimName;
      const claim = claimName && claimFromOutside(this.#steward.occasion(device), claimName);
      guest.send(refusalMessages(problem, frame.type));
      this.#guests.close(guest, CLOSE.refused, problem.code);
      if (claim) this.#steward.publish(claim);
      return;
    }
    const person = personWith(state, device);
    const joined = this.#guests.all.filter((other) => other.pass && other !== guest);
    const sameDevice = joined.filter((other) => other.pass?.device === device);
    if (!person && joined.length >= LIMITS.socketsPerRoom) {
      this.#guests.turnAway(guest, ROOM_CROWDED, CLOSE.busy);
      return;
    }
    this.#guests.makeRoom(sameDevice, LIMITS.socketsPerDevice);

    const now = this.#world.now();
    const { patches = false, heartbeat = false, display = false, hidden = false } = join;
    guest.admit({ protocol: PROTOCOL_VERSION, device, patches, heartbeat, display, hidden, heardAt: now });
    const socketId = randomToken(8, this.#world.random);
    const payload = { socketId, roomId: state.code, playerId: display ? undefined : person?.id, now };
    this.#steward.catchUp(null, { to: guest, messages: [{ type: 'connected', payload }], whole: true });
  }

  #act(guest: Guest, device: Device, frame: ClientFrame): void {
    this.#steward.catchUpIfDue();
    const { answer, change } = act(this.#steward.occasion(device), frame, (error) => {
      this.#world.report(error);
    });
    const messages: RoomMessage[] = answer.success
      ? [{ type: 'action_ack', payload: { ...answer, ...echoOf(frame) } }]
      : refusalMessages(answer.error, frame.type, echoOf(frame));
    if (change && !change.erasesRoom) this.#steward.publish(change, { to: guest, messages });
    else guest.send(messages);
    if (change?.erasesRoom) this.#steward.erase();
  }
}

function echoOf(frame: ClientFrame): Pick<ClientFrame, 'stream' | 'number' | 'requestId'> {
  return { stream: frame.stream, number: frame.number, requestId: frame.requestId };
}
