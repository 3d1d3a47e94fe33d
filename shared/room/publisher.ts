import { CLOSE, LIMITS, MINUTE_MS, SECOND_MS } from '../protocol/limits.ts';
import { ROOM_DELETED, type Problem } from '../protocol/refusal.ts';
import type { Random } from '../random.ts';
import { Broadcaster, type Clock, type Reply } from './sockets/broadcast.ts';
import { Change, type ActionContext } from './actions/change.ts';
import { gameDeadline, meetGameDeadline, meetRoomDeadlines, roomDeadline } from './deadlines.ts';
import { advanceIdleStage, nextIdleStageAt } from './expiry.ts';
import { shutOut } from './people/admission.ts';
import { personWith } from './people/people.ts';
import { runsPlay } from './people/permissions.ts';
import type { Connections } from './sockets/connections.ts';
import { StorageFailure, type Journal } from './storage/journal.ts';
import { misrecorded, recordPresence } from './people/presence.ts';
import type { Device } from './state.ts';

/** What a room needs from wherever it runs. */
export interface RoomPlatform extends Clock {
  random: Random;
  /** When `alarm` is already due to be called, if it is. */
  alarmAt: number | null;
  setAlarm(at: number): void;
  report(error: unknown): void;
  /** What to tell a player whose frame failed with this error, if its cause is known. */
  problemFor?(error: unknown): Problem | undefined;
  onErased(): void;
}

/** Reading every socket's heartbeat is not free, so a run of actions does it once. */
const ROLL_CALL_EVERY_MS = SECOND_MS;

const RETRY_DEADLINE_MS = 5 * MINUTE_MS;

/** The rest of the log is kept for play: there, comings and goings are stored only just before an action. */
const ROWS_OPEN_TO_PRESENCE = 0.8 * LIMITS.eventsPerRoom;

/** Keeps the phones, their recorded presence and the alarm in step with the journal. */
export class Publisher {
  readonly #journal: Journal;
  readonly #connections: Connections;
  readonly #platform: RoomPlatform;
  readonly #broadcaster: Broadcaster;
  #alarmAt: number;
  #rollCallAt = -Infinity;
  /** A deadline that threw is left alone until then, so that it cannot spin the alarm. */
  readonly #retryAt = { room: -Infinity, game: -Infinity };

  constructor(journal: Journal, connections: Connections, platform: RoomPlatform) {
    this.#journal = journal;
    this.#connections = connections;
    this.#platform = platform;
    this.#broadcaster = new Broadcaster(journal, connections, platform);
    this.#alarmAt = platform.alarmAt ?? Infinity;
  }

  context(device: Device): ActionContext {
    return {
      journal: this.#journal,
      now: this.#platform.now(),
      random: this.#platform.random,
      device,
      devicesHere: () =>
        this.#connections.all.flatMap(({ attachment }) => (attachment ? [attachment.device] : [])),
    };
  }

  /** Follows up a change that someone asked for, once it is stored. */
  publish(change: Change, reply?: Reply): void {
    const { people } = this.#broadcaster.views.state;
    const { state } = this.#journal;
    const isFromRunner = runsPlay(state, personWith(state, change.context.device)?.id ?? '');
    this.#broadcaster.tell(this.#journal, change.notifications, isFromRunner, reply);
    if (state.people === people) {
      this.#setAlarm();
      return;
    }
    for (const connection of this.#connections.all) {
      const { attachment } = connection;
      const problem = attachment && !attachment.hasKey && shutOut(state, attachment.device);
      if (problem) this.#connections.turnAway(connection, problem, CLOSE.refused);
    }
    this.wake();
  }

  /** For what has changed nothing. */
  answer(reply: Reply): void {
    this.#broadcaster.answer(reply);
  }

  /** Records who is here and meets the deadlines that have passed. A socket that has just joined is welcomed. */
  catchUp(goodbye: Device | null = null, welcome?: Reply): void {
    this.#catchUp(ROWS_OPEN_TO_PRESENCE, goodbye, welcome);
  }

  /** For just before an action. */
  catchUpIfDue(): void {
    const now = this.#platform.now();
    if (now - this.#rollCallAt >= ROLL_CALL_EVERY_MS || now >= this.#alarmAt)
      this.#catchUp(LIMITS.eventsPerRoom);
  }

  /** Catches up if it can. What cannot be stored now is noticed again on the next wake. */
  wake(goodbye: Device | null = null): void {
    try {
      this.catchUp(goodbye);
    } catch (error) {
      this.#platform.report(error);
    }
  }

  /** Throws if storage fails, so that the alarm is rung again. */
  alarm(): void {
    this.#alarmAt = Infinity;
    const now = this.#platform.now();
    const isInUse = this.#connections.all.some(({ attachment }) => attachment);
    if (now >= nextIdleStageAt(this.#journal) && advanceIdleStage(this.#journal, now, isInUse)) this.erase();
    else this.catchUp();
  }

  erase(): void {
    this.#journal.store.erase();
    for (const connection of this.#connections.all)
      this.#connections.turnAway(connection, ROOM_DELETED, CLOSE.refused);
    this.#platform.onErased();
  }

  #catchUp(presenceRows: number, goodbye: Device | null = null, welcome?: Reply): void {
    const now = this.#platform.now();
    const { state, lastRow } = this.#journal;
    this.#rollCallAt = now;
    this.#connections.closeUnjoined(now);
    const attendance = this.#connections.attendance(now);
    if (goodbye) attendance.excused.add(goodbye);
    const hasMoved = lastRow < presenceRows && misrecorded(state, attendance).length > 0;
    const change =
      (hasMoved || this.#deadline('room') <= now) &&
      this.#attempt('room', (change) => {
        recordPresence(change, attendance);
        if (this.#retryAt.room <= now) meetRoomDeadlines(change);
      });
    if (change) this.#broadcaster.tell(this.#journal, change.notifications, false, welcome);
    else if (welcome) this.answer(welcome);
    const timeout = this.#deadline('game') <= now && this.#attempt('game', meetGameDeadline);
    if (timeout) this.#broadcaster.tell(this.#journal, timeout.notifications, true);
    this.#setAlarm();
  }

  /** A fault in the rules is reported, and the room goes on without this change. */
  #attempt(whose: 'room' | 'game', make: (change: Change) => void): Change | null {
    const change = new Change(this.context(''));
    try {
      make(change);
      change.commit();
      return change;
    } catch (error) {
      if (error instanceof StorageFailure) throw error;
      this.#setAside(whose, error);
      return null;
    }
  }

  #deadline(whose: 'room' | 'game'): number {
    if (this.#journal.lastRow >= LIMITS.eventsPerRoom) return Infinity;
    const retryAt = this.#retryAt[whose];
    if (retryAt > this.#platform.now()) return retryAt;
    try {
      return (whose === 'room' ? roomDeadline : gameDeadline)(this.#journal);
    } catch (error) {
      return this.#setAside(whose, error);
    }
  }

  #setAside(whose: 'room' | 'game', error: unknown): number {
    this.#retryAt[whose] = this.#platform.now() + RETRY_DEADLINE_MS;
    this.#platform.report(error);
    return this.#retryAt[whose];
  }

  /** Setting the alarm costs a write, so it only ever moves earlier. One that rings early is set again. */
  #setAlarm(): void {
    const at = Math.min(this.#deadline('room'), this.#deadline('game'), nextIdleStageAt(this.#journal));
    if (at >= this.#alarmAt) return;
    this.#alarmAt = at;
    this.#platform.setAlarm(at);
  }
}
