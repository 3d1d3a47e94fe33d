import type { HistoryQuery, JoinRoom } from '../protocol/frames.ts';
import { CROWD_ABOVE, PROTOCOL_VERSION, SECOND_MS } from '../protocol/limits.ts';
import type { ActionId, Answer, HistoryPage, Receipt, RoomMessage } from '../protocol/messages.ts';
import { unpackRoom } from '../protocol/packed-people.ts';
import { applyPatch } from '../protocol/patch.ts';
import type { WordedProblem } from '../protocol/refusal.ts';
import type { RoomView } from '../protocol/view.ts';
import { askPresenceAfterMs } from './ask-presence.ts';
import { Connection, type Health } from './connection.ts';
import { Outbox, WITHDRAW, type Action, type Tap } from './outbox.ts';
import { loadRoomView, saveRoom } from './saved-room.ts';
import { discard, load, receiptKey, restoredKey, save } from './saved.ts';
import { Timer } from './timer.ts';
import type { ClientPlatform } from './platform.ts';

const SETTLE_WITHIN_MS = 250;
const RECEIPT: Receipt = { stream: '', number: 0, eventId: '' };
const ADOPT_TAPS_MS = 10 * SECOND_MS;

/** What gets a device into a locked room: a key, or the name of a seat to ask for. */
export type Credentials = Pick<JoinRoom, 'claimName' | 'hostKey' | 'displayKey'>;

export interface ClientOptions {
  credentials?: Credentials;
  code: string;
  session: string;
  display?: boolean;
  /** Anything that a screen shows may have changed. */
  onChange(): void;
  onAnswer(action: Action, answer: Answer): void;
}

/** The phone's half of a room: the confirmed view, and the actions on their way to it. */
export class Client {
  room: RoomView | null;
  /** Why the room last closed on us, until it next lets us in. */
  trouble: WordedProblem | null = null;
  /** The room has lost something that this phone saw, as after a restore from a backup. */
  wasRestored: boolean;
  readonly #platform: ClientPlatform;
  readonly #options: ClientOptions;
  readonly #connection: Connection;
  /** A display keeps its hands off the outbox and the saved room of a player on the same device. */
  readonly #savedAs: string;
  readonly #outbox: Outbox;
  readonly #askPresence: Timer;
  readonly #adoptTaps: Timer;
  readonly #settleSoon: Timer;
  readonly #queries = new Map<string, { frame: object; resolve(page: HistoryPage): void }>();
  #savedRoom: RoomView | null;
  #sent = new WeakSet<Action>();
  #queryCount = 0;
  #clockOffsetMs: number;
  #hidden = false;
  #credentials: Credentials;

  constructor(platform: ClientPlatform, options: ClientOptions) {
    this.#platform = platform;
    this.#options = options;
    this.#credentials = options.credentials ?? {};
    this.#savedAs = options.display ? `${options.code}/table` : options.code;
    const saved = loadRoomView(platform.storage, this.#savedAs);
    this.wasRestored = load(platform.storage, restoredKey(this.#savedAs), false);
    this.room = this.#savedRoom = saved?.room ?? null;
    this.#clockOffsetMs = saved?.clockOffsetMs ?? 0;
    this.#outbox = new Outbox(platform, this.#savedAs);
    this.#askPresence = new Timer(platform.clock);
    this.#adoptTaps = new Timer(platform.clock);
    this.#settleSoon = new Timer(platform.clock);
    this.#connection = new Connection(platform, {
      hello: () => JSON.stringify({ type: 'join_room', payload: this.#joinPayload() }),
      isCrowded: () => (this.room?.people.length ?? 0) > CROWD_ABOVE,
      messages: (messages) => {
        this.#receive(messages);
      },
      turnedAway: (problem) => {
        this.trouble = problem;
        options.onChange();
      },
      changed: () => {
        this.#settle();
        options.onChange();
      },
    });
  }

  get health(): Health {
    return this.#connection.health;
  }

  get pending(): Action[] {
    return this.#outbox.waiting.filter(({ type }) => type !== WITHDRAW);
  }

  /** The server's time, whatever the phone's clock says. */
  now(): number {
    return this.#platform.clock.now() + this.#clockOffsetMs;
  }

  /** Connects, or makes sure of the connection, without waiting out any backoff. */
  connect(): void {
    this.#connection.check();
  }

  /** Tries again to get into a locked room. */
  rejoinWith(credentials: Credentials): void {
    this.#credentials = credentials;
    this.connect();
  }

  setHidden(hidden: boolean): void {
    this.#hidden = hidden;
    this.#settle();
    this.#connection.setHidden(hidden);
    this.#tellPresence();
    this.#askPresenceLater();
    this.#adoptTapsLater();
    if (!hidden) this.connect();
  }

  /** Saves the tap, then sends it until it is answered. It is meant for the room as it is on screen. */
  send(tap: Tap): Action {
    const action = this.#outbox.add({ ...tap, moment: tap.moment ?? this.room?.revision });
    this.#flush();
    this.#options.onChange();
    return action;
  }

  /** Resolves once the room can be reached. */
  history(query: HistoryQuery): Promise<HistoryPage> {
    const requestId = String(++this.#queryCount);
    const frame = { type: 'get_history', payload: query, requestId };
    return new Promise((resolve) => {
      this.#queries.set(requestId, { frame, resolve });
      this.#connection.ask(frame);
    });
  }

  dismissRestore(): void {
    this.wasRestored = false;
    discard(this.#platform.storage, restoredKey(this.#savedAs));
    this.#options.onChange();
  }

  close(): void {
    // First, since it sets timers.
    this.#settle();
    this.#askPresence.clear();
    this.#adoptTaps.clear();
    this.#connection.close();
  }

  #joinPayload(): JoinRoom {
    const { code: roomId, session, display } = this.#options;
    const wishes = {
      patches: true,
      packed: true,
      heartbeat: true,
      display,
      hidden: this.#hidden,
      ...this.#credentials,
      lastRevision: this.room?.revision,
      lastReceipt: load<Receipt | undefined>(
        this.#platform.storage,
        receiptKey(this.#savedAs),
        undefined,
        RECEIPT,
      ),
    };
    return { roomId, session, protocol: PROTOCOL_VERSION, ...wishes };
  }

  #receive(messages: RoomMessage[]): void {
    const before = this.room;
    for (const message of messages) this.#take(message);
    // Other players' moves are shown first and saved after, since the room has them anyway.
    const touchesMe = this.room?.you !== before?.you || messages.some(({ type }) => type === 'action_ack');
    if (touchesMe || this.#hidden) this.#settle();
    else if (!this.#settleSoon.isSet) this.#settleSoon.set(SETTLE_WITHIN_MS, this.#settle);
    // After the room is saved, so that a reload in between shows the mark as pending rather than missing.
    for (const { type, payload } of messages) if (type === 'action_ack') this.#answered(payload);
    if (this.health === 'live') this.#flush();
    this.#options.onChange();
  }

  /** Saves the room, and does what its latest state calls for. */
  readonly #settle = (): void => {
    this.#settleSoon.clear();
    if (!this.room || this.room === this.#savedRoom) return;
    this.#savedRoom = this.room;
    saveRoom(this.#platform.storage, this.#savedAs, { room: this.room, clockOffsetMs: this.#clockOffsetMs });
    this.#keepUp(this.room);
  };

  #take({ type, payload }: RoomMessage): void {
    switch (type) {
      case 'connected':
        this.trouble = null;
        this.#credentials = { ...this.#credentials, claimName: undefined };
        this.#clockOffsetMs = payload.now - this.#platform.clock.now();
        this.#sent = new WeakSet();
        this.#outbox.adoptSaved();
        if (payload.restored) this.#noteRestore();
        for (const { frame } of this.#queries.values()) this.#connection.ask(frame);
        break;
      case 'room_state':
        this.room = unpackRoom(payload);
        break;
      case 'room_patch':
        if (this.room?.revision === (payload.since ?? payload.revision - 1)) {
          this.room = { ...applyPatch(this.room, payload.patch), revision: payload.revision };
        } else if (this.room?.revision !== payload.revision) {
          this.#connection.rejoin();
        }
        break;
      case 'history':
        this.#queries.get(payload.requestId ?? '')?.resolve(payload);
        this.#queries.delete(payload.requestId ?? '');
        break;
      default:
    }
  }

  #answered(ack: Answer & Partial<ActionId> & { requestId?: string }): void {
    // Answers come in order, so one for a frame that the room could not read is for the oldest unanswered.
    const action =
      (ack.stream ?? ack.requestId)
        ? this.#outbox.find(ack)
        : this.#outbox.waiting.find((waiting) => this.#sent.has(waiting));
    if (!action || action.held) return;
    if (ack.success) this.#keepReceipt(action, ack.eventId);
    const isWithdrawn = action.type === WITHDRAW;
    if (!isWithdrawn && !ack.success && ack.error.resumable) this.#outbox.hold(action);
    else this.#outbox.remove(action);
    if (!isWithdrawn) this.#options.onAnswer(action, ack);
  }

  #keepReceipt({ stream, number }: ActionId, eventId: string): void {
    const [{ storage }, key] = [this.#platform, receiptKey(this.#savedAs)];
    // Finishing another tab's stream can bring an older answer.
    if (Number(load(storage, key, RECEIPT).eventId) < Number(eventId))
      save(storage, key, { stream, number, eventId });
  }

  #noteRestore(): void {
    const { storage } = this.#platform;
    this.wasRestored = true;
    save(storage, restoredKey(this.#savedAs), true);
    discard(storage, receiptKey(this.#savedAs));
    this.#outbox.expireMoments();
  }

  #flush(): void {
    if (this.room?.stage === 'playing' && this.health === 'live') this.#outbox.release();
    for (const action of this.#outbox.waiting) {
      if (this.#sent.has(action)) continue;
      const { type, payload, stream, number, moment, as } = action;
      if (this.#connection.ask({ type, payload, stream, number, moment, as })) this.#sent.add(action);
    }
  }

  #keepUp(room: RoomView): void {
    const me = room.people.find(({ id }) => id === room.you.playerId);
    // A heartbeat does not wake the room, so it cannot clear a wrong "away" by itself.
    if (me && me.awaySince !== null && !this.#hidden) this.#tellPresence();
    // The room looks for silent phones with every change, so the wait starts again.
    this.#askPresenceLater();
    if (!this.#adoptTaps.isSet) this.#adoptTapsLater();
  }

  #tellPresence(): void {
    this.#connection.tell({ type: 'set_presence', payload: { hidden: this.#hidden } });
  }

  /** A sleeping room cannot notice a dead phone, so phones ask. */
  #askPresenceLater(): void {
    const waitMs = this.room && !this.#hidden ? askPresenceAfterMs(this.room) : null;
    if (waitMs === null) {
      this.#askPresence.clear();
      return;
    }
    this.#askPresence.set(waitMs, () => {
      this.#connection.tell({ type: 'check_presence' });
      this.#askPresenceLater();
    });
  }

  /** Another tab may have closed with taps unanswered. */
  #adoptTapsLater(): void {
    this.#adoptTaps.set(ADOPT_TAPS_MS, () => {
      if (this.#hidden) return;
      this.#outbox.adoptSaved();
      this.#flush();
      this.#adoptTapsLater();
    });
  }
}
