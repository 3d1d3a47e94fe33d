import {
  getHistory,
  joinRoom,
  parseFrame,
  parseWith,
  setPresence,
  type ClientFrame,
} from '../protocol/frames.ts';
import { CLOSE, LIMITS, PROTOCOL_VERSION, SECOND_MS } from '../protocol/limits.ts';
import { refusalMessages, type RoomMessage } from '../protocol/messages.ts';
import { Refusal, refuse, SERVER_BUSY, type Problem } from '../protocol/refusal.ts';
import { randomToken, type Random } from '../random.ts';
import { act } from './actions.ts';
import { broadcast, wholeRoom, type Reply } from './broadcast.ts';
import { Change, type Occasion } from './change.ts';
import { fileClaim } from './claims.ts';
import { expiresAt, meetDeadlines, nextDeadline } from './deadlines.ts';
import { deviceOf, isRemoved, REMOVED, ROOM_LOCKED, turnedAway } from './door.ts';
import { Guest, Guests, type Pass, type Socket } from './guests.ts';
import { historyPage } from './history.ts';
import type { Journal } from './journal.ts';
import { personNamed, personWith } from './people.ts';
import { misrecorded, recordPresence } from './presence.ts';
import type { Device } from './state.ts';
import { Views } from './views.ts';

/** What a room needs from wherever it runs. */
export interface Surroundings {
  now(): number;
  random: Random;
  /** When `alarm` is already due to be called, if it is. */
  alarmAt: number | null;
  setAlarm(at: number): void;
  report(error: unknown): void;
  onErased(): void;
}

/** Reading every socket's heartbeat is not free, so a run of actions does it once. */
const ROLL_CALL_EVERY_MS = SECOND_MS;

const ROOM_DELETED: Problem = { code: 'ROOM_DELETED', message: 'This game has been deleted.' };
const RATE_LIMITED: Problem = { code: 'RATE_LIMITED', message: 'Too many taps at once. Slow down.' };
const ROOM_CROWDED: Problem = { code: 'TOO_MANY_SOCKETS', message: 'Too many devices have this game open.' };

/** Joins sockets to the journal: frames in, one stored row, frames out. It never waits for anything. */
export class Room {
  readonly journal: Journal;
  readonly #world: Surroundings;
  readonly #guests = new Guests();
  #views: Views;
  #alarmAt: number;
  #rollCallAt = -Infinity;

  constructor(journal: Journal, world: Surroundings) {
    this.journal = journal;
    this.#world = world;
    this.#views = new Views(journal.state);
    this.#alarmAt = world.alarmAt ?? Infinity;
  }

  /** A new socket, or one that stayed open while the room hibernated. */
  open(socket: Socket, pass: Pass | null = null): void {
    const guest = new Guest(socket, pass, this.#world.now());
    // A stranger's sockets give way first, so a crowd of them never keeps a player from their seat.
    const { all } = this.#guests;
    if (all.length >= 2 * LIMITS.socketsPerRoom) this.#guests.makeRoom(this.#strangers(), 1);
    this.#guests.add(guest);
  }

  receive(socket: Socket, data: unknown): void {
    const guest = this.#guests.get(socket);
    if (!guest) return;
    if (!guest.spendFrame(this.#world.now())) {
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
    this.wake(goodbye);
  }

  alarm(): void {
    this.#alarmAt = Infinity;
    if (this.#world.now() >= expiresAt(this.journal)) this.#erase();
    else this.#catchUp();
  }

  /** Notices whatever has happened in silence. If that cannot be stored, the next wake notices it again. */
  wake(goodbye: Device | null = null): void {
    try {
      this.#catchUp(goodbye);
    } catch (error) {
      this.#world.report(error);
    }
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
        this.#catchUp();
        break;
      case 'check_presence':
        this.#catchUp();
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
    const person = personWith(state, device);
    const problem = turnedAway(state, join, device);
    if (problem) {
      if (problem === ROOM_LOCKED && join.claimName) this.#claimFromOutside(device, join.claimName);
      guest.send(refusalMessages(problem, frame.type));
      this.#guests.close(guest, CLOSE.refused, problem.code);
      return;
    }
    const joined = this.#guests.all.filter((other) => other.pass && other !== guest);
    if (!person && joined.length >= LIMITS.socketsPerRoom) {
      this.#guests.turnAway(guest, ROOM_CROWDED, CLOSE.busy);
      return;
    }
    const sameDevice = joined.filter((other) => other.pass?.device === device);
    this.#guests.makeRoom(sameDevice, LIMITS.socketsPerDevice);

    const now = this.#world.now();
    const { patches = false, heartbeat = false, display = false, hidden = false } = join;
    guest.admit({ protocol: PROTOCOL_VERSION, device, patches, heartbeat, display, hidden, heardAt: now });
    const socketId = randomToken(8, this.#world.random);
    const playerId = display ? undefined : person?.id;
    const connected: RoomMessage = {
      type: 'connected',
      payload: { socketId, roomId: state.code, playerId, now },
    };
    const told = this.#catchUp(null, { to: guest, messages: [connected], whole: true });
    if (!told) guest.send([connected, wholeRoom(this.#views, guest)]);
  }

  #claimFromOutside(device: Device, name: string): void {
    const { state } = this.journal;
    const seat = personNamed(state, name);
    const isAsking = state.claims.some((claim) => claim.device === device && claim.playerId === seat?.id);
    if (!seat || seat.gone || isAsking || state.claims.length >= LIMITS.claimsPerRoom) return;
    const change = new Change(this.#occasion(device));
    fileClaim(change, seat);
    change.commit();
    this.#tell(change);
    this.#setAlarm();
  }

  #act(guest: Guest, device: Device, frame: ClientFrame): void {
    const now = this.#world.now();
    if (now - this.#rollCallAt >= ROLL_CALL_EVERY_MS || now >= this.#alarmAt) this.#catchUp();
    const { people } = this.journal.state;
    const { answer, change } = act(this.#occasion(device), frame, (error) => {
      this.#world.report(error);
    });
    const messages: RoomMessage[] = answer.success
      ? [{ type: 'action_ack', payload: { ...answer, ...echoOf(frame) } }]
      : refusalMessages(answer.error, frame.type, echoOf(frame));
    if (!change) {
      guest.send(messages);
    } else if (change.erasesRoom) {
      guest.send(messages);
      this.#erase();
    } else {
      this.#tell(change, { to: guest, messages });
      if (this.journal.state.people === people) this.#setAlarm();
      else this.#peopleChanged();
    }
  }

  #peopleChanged(): void {
    for (const guest of this.#guests.all) {
      if (guest.pass && isRemoved(this.journal.state, guest.pass.device)) {
        this.#guests.turnAway(guest, REMOVED, CLOSE.refused);
      }
    }
    this.wake();
  }

  /** Records who is here and meets the deadlines that have passed. Says whether that changed anything. */
  #catchUp(goodbye: Device | null = null, reply?: Reply): boolean {
    const now = this.#world.now();
    const { state } = this.journal;
    this.#rollCallAt = now;
    this.#guests.closeUnjoined(now);
    const attendance = this.#guests.attendance(now);
    if (goodbye) attendance.excused.add(goodbye);
    const isBehind = misrecorded(state, attendance).length > 0 || nextDeadline(state) <= now;
    if (isBehind) {
      const change = new Change(this.#occasion(''));
      recordPresence(change, attendance);
      meetDeadlines(change);
      change.commit();
      this.#tell(change, reply);
    }
    this.#setAlarm();
    return isBehind;
  }

  #tell(change: Change, reply?: Reply): void {
    const before = this.#views;
    this.#views = new Views(this.journal.state);
    broadcast(this.#guests.all, before, this.#views, change.notifications, reply);
  }

  /** Setting the alarm costs a write, so it only ever moves earlier. One that rings early is set again. */
  #setAlarm(): void {
    const at = Math.min(nextDeadline(this.journal.state), expiresAt(this.journal));
    if (at >= this.#alarmAt) return;
    this.#alarmAt = at;
    this.#world.setAlarm(at);
  }

  #erase(): void {
    for (const guest of this.#guests.all) {
      this.#guests.turnAway(guest, ROOM_DELETED, CLOSE.refused);
    }
    this.journal.store.erase();
    this.#world.onErased();
  }

  #strangers(): Guest[] {
    return this.#guests.all.filter(({ pass }) => !pass || !personWith(this.journal.state, pass.device));
  }

  #occasion(device: Device): Occasion {
    return {
      journal: this.journal,
      now: this.#world.now(),
      random: this.#world.random,
      device,
      devicesHere: () => this.#guests.all.flatMap(({ pass }) => (pass ? [pass.device] : [])),
    };
  }
}

function echoOf({
  stream,
  number,
  requestId,
}: ClientFrame): Pick<ClientFrame, 'stream' | 'number' | 'requestId'> {
  return { stream, number, requestId };
}
