import { CLOSE, SECOND_MS } from '../protocol/limits.ts';
import type { Problem } from '../protocol/refusal.ts';
import type { Random } from '../random.ts';
import { broadcast, wholeRoom, type Reply } from './broadcast.ts';
import { Change, type Occasion } from './change.ts';
import { expiresAt, meetDeadlines, nextDeadline } from './deadlines.ts';
import { isRemoved, REMOVED } from './door.ts';
import type { Guests } from './guests.ts';
import type { Journal } from './journal.ts';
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

/** Keeps the phones, their recorded presence and the alarm in step with the journal. */
export class Steward {
  readonly #journal: Journal;
  readonly #guests: Guests;
  readonly #world: Surroundings;
  #views: Views;
  #alarmAt: number;
  #rollCallAt = -Infinity;

  constructor(journal: Journal, guests: Guests, world: Surroundings) {
    this.#journal = journal;
    this.#guests = guests;
    this.#world = world;
    this.#views = new Views(journal.state);
    this.#alarmAt = world.alarmAt ?? Infinity;
  }

  occasion(device: Device): Occasion {
    return {
      journal: this.#journal,
      now: this.#world.now(),
      random: this.#world.random,
      device,
      devicesHere: () => this.#guests.all.flatMap(({ pass }) => (pass ? [pass.device] : [])),
    };
  }

  /** Follows up a change that someone asked for, once it is stored. */
  publish(change: Change, reply?: Reply): void {
    const { people } = this.#views.state;
    this.#tell(change, reply);
    const { state } = this.#journal;
    if (state.people === people) {
      this.#setAlarm();
      return;
    }
    for (const guest of this.#guests.all) {
      if (guest.pass && isRemoved(state, guest.pass.device)) {
        this.#guests.turnAway(guest, REMOVED, CLOSE.refused);
      }
    }
    this.wake();
  }

  /** Records who is here and meets the deadlines that have passed. A socket that has just joined is welcomed. */
  catchUp(goodbye: Device | null = null, welcome?: Reply): void {
    const now = this.#world.now();
    const { state } = this.#journal;
    this.#rollCallAt = now;
    this.#guests.closeUnjoined(now);
    const attendance = this.#guests.attendance(now);
    if (goodbye) attendance.excused.add(goodbye);
    if (misrecorded(state, attendance).length > 0 || nextDeadline(state) <= now) {
      const change = new Change(this.occasion(''));
      recordPresence(change, attendance);
      meetDeadlines(change);
      change.commit();
      this.#tell(change, welcome);
    } else {
      welcome?.to.send([...welcome.messages, wholeRoom(this.#views, welcome.to)]);
    }
    this.#setAlarm();
  }

  catchUpIfDue(): void {
    const now = this.#world.now();
    if (now - this.#rollCallAt >= ROLL_CALL_EVERY_MS || now >= this.#alarmAt) this.catchUp();
  }

  /** Catches up if it can. What cannot be stored now is noticed again on the next wake. */
  wake(goodbye: Device | null = null): void {
    try {
      this.catchUp(goodbye);
    } catch (error) {
      this.#world.report(error);
    }
  }

  /** Throws if storage fails, so that the alarm is rung again. */
  alarm(): void {
    this.#alarmAt = Infinity;
    if (this.#world.now() >= expiresAt(this.#journal)) this.erase();
    else this.catchUp();
  }

  erase(): void {
    this.#journal.store.erase();
    for (const guest of this.#guests.all) this.#guests.turnAway(guest, ROOM_DELETED, CLOSE.refused);
    this.#world.onErased();
  }

  #tell(change: Change, reply?: Reply): void {
    const before = this.#views;
    this.#views = new Views(this.#journal.state, before);
    broadcast(this.#guests.all, before, this.#views, change.notifications, reply);
  }

  /** Setting the alarm costs a write, so it only ever moves earlier. One that rings early is set again. */
  #setAlarm(): void {
    const at = Math.min(nextDeadline(this.#journal.state), expiresAt(this.#journal));
    if (at >= this.#alarmAt) return;
    this.#alarmAt = at;
    this.#world.setAlarm(at);
  }
}
