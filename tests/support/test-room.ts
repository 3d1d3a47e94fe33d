import { GAMES } from '#shared/games/registry.ts';
import { unpackRoom } from '#shared/protocol/packed-people.ts';
import { applyPatch } from '#shared/protocol/patch.ts';
import { createRoom } from '#shared/room/create.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { Room } from '#shared/room/room.ts';
import { TextStore } from '#shared/room/storage/text-store.ts';
import { seededRandom } from './random.ts';

export const CODE = 'BCDFGH';
export const sessionOf = (who) => `${who}-has-a-long-secret-session`;

/** The real room in this process, on a clock that only `wait` moves. A crash in the rules fails the test. */
export class TestRoom {
  now = Date.UTC(2027, 0, 1);
  alarmAt = null;
  erased = false;
  phones = new Set();
  /** When a crowd is due to hear of a burst. */
  timer = null;

  /** The room is created by the session of `host`. With `named`, the request carries that name too. */
  constructor(game, { host = 'Ana', named = true, seed = 1, shelf = new Map() } = {}) {
    this.random = seededRandom(seed);
    this.shelf = shelf;
    this.store = new TextStore(shelf);
    const request = { game, session: sessionOf(host), name: named ? host : undefined };
    if (shelf.size === 0) createRoom(this.store, GAMES, CODE, request, this.now, this.random);
    this.hibernate();
  }

  get state() {
    return this.room.journal.state;
  }

  /** Forgets all but storage and the open sockets. */
  hibernate() {
    this.#runTimer(Infinity);
    this.room = new Room(Journal.open(this.store, GAMES), {
      now: () => this.now,
      after: (ms, task) => (this.timer = { at: this.now + ms, task }),
      random: this.random,
      alarmAt: this.alarmAt,
      setAlarm: (at) => (this.alarmAt = at),
      report: (error) => this.report(error),
      onErased: () => (this.erased = true),
    });
    for (const phone of this.phones) this.room.open(phone.socket, phone.attachment);
  }

  report(error) {
    throw error;
  }

  wait(ms) {
    const until = this.now + ms;
    while (this.alarmAt !== null && this.alarmAt <= until) {
      this.#runTimer(this.alarmAt);
      this.now = Math.max(this.now, this.alarmAt);
      this.alarmAt = null;
      this.room.alarm();
    }
    this.#runTimer(until);
    this.now = until;
  }

  #runTimer(until) {
    if (!this.timer || this.timer.at > until) return;
    const { at, task } = this.timer;
    this.timer = null;
    this.now = Math.max(this.now, at);
    task();
  }

  /** An open socket that has not joined. */
  socket() {
    const phone = new TestPhone(this);
    this.phones.add(phone);
    this.room.open(phone.socket);
    return phone;
  }

  /** A socket joined with the session of `who`. */
  phone(who, options = {}) {
    const phone = this.socket();
    phone.send('join_room', { roomId: CODE, session: sessionOf(who), ...options });
    return phone;
  }

  /** A phone that has also given its name. */
  player(name, options = {}) {
    const phone = this.phone(name, options);
    phone.must('player_join', { name, wait: true });
    return phone;
  }
}

/** A room with a seated phone for each name. The first is the host. */
export function roomWith(game, names = ['Ana', 'Ben', 'Cyd'], options = {}) {
  const table = new TestRoom(game, { host: names[0], ...options });
  const phones = names.map((name) => table.player(name));
  if (game === 'poker') names.forEach((username, index) => phones[index].must('take_seat', { username }));
  return [table, ...phones];
}

/** Starts a round or a hand with whoever is seated. */
export function start(host) {
  return host.must(host.room.game === 'poker' ? 'owner_start_hand' : 'start_game', { shortHanded: true });
}

class TestPhone {
  frames = [];
  room = null;
  attachment = null;
  closedWith = null;
  pingedAt = null;
  socket = {
    send: (text) => this.#receive(JSON.parse(text)),
    keep: (attachment) => (this.attachment = attachment),
    lastPingAt: () => this.pingedAt,
    close: (code) => {
      this.closedWith = code;
      this.table.phones.delete(this);
    },
  };

  constructor(table) {
    this.table = table;
  }

  get id() {
    return this.room.you.playerId;
  }

  get seat() {
    return this.room.you.seats[this.id];
  }

  /** The payloads of every message of this type so far. */
  heard(type) {
    return this.frames.flat().flatMap((message) => (message.type === type ? [message.payload] : []));
  }

  /** Returns the ack. */
  send(type, payload, extra) {
    return this.raw(JSON.stringify({ type, payload, ...extra }));
  }

  raw(data) {
    const seen = this.frames.length;
    // Keeps a fast test within the limit on frames per second.
    this.table.now += 10;
    this.table.room.receive(this.socket, data);
    return this.frames
      .slice(seen)
      .flat()
      .find(({ type }) => type === 'action_ack')?.payload;
  }

  must(type, payload, extra) {
    const ack = this.send(type, payload, extra);
    if (!ack?.success) throw new Error(`${type} was refused: ${JSON.stringify(ack?.error)}`);
    return ack;
  }

  /** The code that the command was refused with, or undefined if it was not. */
  refusal(type, payload, extra) {
    return this.send(type, payload, extra).error?.code;
  }

  history(query = {}) {
    this.send('get_history', query);
    return this.frames.at(-1)[0].payload;
  }

  hangUp({ onPurpose = true } = {}) {
    this.table.phones.delete(this);
    this.table.room.closed(this.socket, onPurpose ? this.attachment?.device : null);
  }

  #receive(frame) {
    this.frames.push(frame);
    for (const { type, payload } of frame) {
      if (type === 'room_state') this.room = unpackRoom(payload);
      if (type === 'room_patch')
        this.room = { ...applyPatch(this.room, payload.patch), revision: payload.revision };
    }
  }
}
