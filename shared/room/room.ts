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
import { fact } from '../text/fact.ts';
import { act } from './actions/actions.ts';
import { askFromOutside } from './people/outside.ts';
import { deviceOf, hasKey, ROOM_LOCKED, turnedAway } from './people/admission.ts';
import { Connection, Connections, type Attachment, type ServerSocket } from './sockets/connections.ts';
import { historyPage } from './storage/history.ts';
import type { Journal } from './storage/journal.ts';
import { hasLostHistory } from './storage/restore.ts';
import { undoFloor } from './people/permissions.ts';
import { personWith } from './people/people.ts';
import type { Device } from './state.ts';
import { Publisher, type RoomPlatform } from './publisher.ts';
import { worded } from './views/english.ts';

export type { RoomPlatform };

const RATE_LIMITED: Problem = { code: 'RATE_LIMITED', reason: fact('room.rateLimited') };
const ROOM_CROWDED: Problem = { code: 'TOO_MANY_SOCKETS', reason: fact('room.tooManySockets') };

/** Joins sockets to the journal: frames in, one stored row, frames out. It never waits for anything. */
export class Room {
  readonly journal: Journal;
  readonly #platform: RoomPlatform;
  readonly #connections = new Connections();
  readonly #publisher: Publisher;

  constructor(journal: Journal, platform: RoomPlatform) {
    this.journal = journal;
    this.#platform = platform;
    this.#publisher = new Publisher(journal, this.#connections, platform);
  }

  /** A new socket, or one that stayed open while the room hibernated. */
  open(socket: ServerSocket, attachment: Attachment | null = null): void {
    // The oldest socket yet to join gives way, so a crowd of them never keeps a player from their seat.
    const unjoined = attachment ? [] : this.#connections.all.filter((connection) => !connection.attachment);
    this.#connections.makeRoom(unjoined, LIMITS.socketsPerRoom);
    this.#connections.add(new Connection(socket, attachment, this.#platform.now()));
  }

  receive(socket: ServerSocket, data: unknown): void {
    const connection = this.#connections.get(socket);
    if (!connection) return;
    if (!connection.spendFrame(this.#platform.now(), typeof data === 'string' ? data.length : 0)) {
      this.#connections.turnAway(connection, RATE_LIMITED, CLOSE.busy);
      return;
    }
    let frame: ClientFrame | undefined;
    try {
      frame = parseFrame(data);
      this.#handle(connection, frame);
    } catch (error) {
      if (error instanceof Refusal) {
        connection.send(refusalMessages(worded(error.problem), frame?.type, frame && echoOf(frame)));
        return;
      }
      this.#platform.report(error);
      this.#connections.turnAway(connection, this.#platform.problemFor?.(error) ?? SERVER_BUSY, CLOSE.busy);
    }
  }

  /** `goodbye` is the device, if it closed the socket on purpose. */
  closed(socket: ServerSocket, goodbye: Device | null): void {
    this.#connections.forget(socket);
    this.#publisher.wake(goodbye);
  }

  alarm(): void {
    this.#publisher.alarm();
  }

  /** Notices whatever has happened in silence. */
  wake(): void {
    this.#publisher.wake();
  }

  #handle(connection: Connection, frame: ClientFrame): void {
    if (frame.type === 'join_room') {
      this.#join(connection, frame);
      return;
    }
    const { attachment } = connection;
    if (!attachment) refuse('NOT_JOINED', fact('room.notJoined'));
    switch (frame.type) {
      case 'set_presence':
        connection.attach({
          ...attachment,
          ...parseWith(setPresence, frame.payload),
          heardAt: this.#platform.now(),
        });
        this.#publisher.catchUp();
        break;
      case 'check_presence':
        this.#publisher.catchUp();
        break;
      case 'get_history': {
        const viewer = connection.viewer && personWith(this.journal.state, connection.viewer);
        const floor = undoFloor(this.journal, viewer ? viewer.id : '');
        const page = historyPage(this.journal, parseWith(getHistory, frame.payload), floor);
        connection.send([{ type: 'history', payload: { ...page, requestId: frame.requestId } }]);
        break;
      }
      default:
        if (attachment.display) refuse('DISPLAY_ONLY', fact('room.displayOnly'));
        this.#act(connection, attachment.device, frame);
    }
  }

  #join(connection: Connection, frame: ClientFrame): void {
    const join = parseWith(joinRoom, frame.payload);
    const { state } = this.journal;
    const device = deviceOf(state.code, join.session);
    const problem = turnedAway(state, join, device);
    if (problem) {
      const outside =
        problem === ROOM_LOCKED && askFromOutside(this.#publisher.context(device), join.claimName);
      connection.send(refusalMessages(outside ? outside.answer : worded(problem), frame.type));
      this.#connections.close(connection, CLOSE.refused, problem.code);
      if (outside && outside.change) this.#publisher.publish(outside.change);
      return;
    }
    const person = personWith(state, device);
    const joined = this.#connections.all.filter((other) => other.attachment && other !== connection);
    const sameDevice = joined.filter((other) => other.attachment?.device === device);
    if (!person && joined.length >= LIMITS.socketsPerRoom) {
      this.#connections.turnAway(connection, ROOM_CROWDED, CLOSE.busy);
      return;
    }
    this.#connections.makeRoom(sameDevice, LIMITS.socketsPerDevice);

    const now = this.#platform.now();
    const { patches = false, heartbeat = false, display = false, hidden = false } = join;
    connection.attach({
      protocol: PROTOCOL_VERSION,
      hasKey: hasKey(state, join),
      device,
      patches,
      heartbeat,
      display,
      hidden,
      heardAt: now,
    });
    const socketId = randomToken(8, this.#platform.random);
    const restored = hasLostHistory(this.journal, join) || undefined;
    const payload = {
      socketId,
      roomId: state.code,
      playerId: display ? undefined : person?.id,
      now,
      restored,
    };
    this.#publisher.catchUp(null, {
      to: connection,
      messages: [{ type: 'connected', payload }],
      whole: join.packed ? 'packed' : 'plain',
    });
  }

  #act(connection: Connection, device: Device, frame: ClientFrame): void {
    this.#publisher.catchUpIfDue();
    const { answer, change } = act(this.#publisher.context(device), frame, (error) => {
      this.#platform.report(error);
    });
    const messages: RoomMessage[] = answer.success
      ? [{ type: 'action_ack', payload: { ...answer, ...echoOf(frame) } }]
      : refusalMessages(answer.error, frame.type, echoOf(frame));
    if (change && !change.erasesRoom) this.#publisher.publish(change, { to: connection, messages });
    else this.#publisher.answer({ to: connection, messages });
    if (change?.erasesRoom) this.#publisher.erase();
  }
}

function echoOf(frame: ClientFrame): Pick<ClientFrame, 'stream' | 'number' | 'requestId'> {
  return { stream: frame.stream, number: frame.number, requestId: frame.requestId };
}
