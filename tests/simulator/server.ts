import { GAMES } from '#shared/games/registry.ts';
import { CLOSE, CROWD_ABOVE, SECOND_MS } from '#shared/protocol/limits.ts';
import { refusalMessages } from '#shared/protocol/messages.ts';
import { GAME_NOT_FOUND } from '#shared/protocol/refusal.ts';
import { createRoom } from '#shared/room/create.ts';
import { Journal, StorageFailure } from '#shared/room/storage/journal.ts';
import { Room } from '#shared/room/room.ts';
import { TextStore } from '#shared/room/storage/text-store.ts';
import { CODE } from '../support/test-room.ts';
import { checkTold, followFrame } from './telling.ts';

const ALARM_RETRY_MS = 2000;

/** Stands where the Worker does: the real room, on storage that can fail and in a process that can die. */
export class FakeServer {
  shelf = new Map();
  pipes = new Set();
  /** Writes fail while this is false. */
  canStore = true;
  /** Dies after the next write, before anyone is told of it. */
  diesAfterWrite = false;
  /** Sees every frame and every stored change. */
  watcher = null;
  /** Whatever went wrong, other than a failed write. */
  crashes = [];
  /** How many patches have spanned several changes. */
  burstsTold = 0;
  #room = null;
  #alarm = null;
  /** Cancels the timer that keeps the room in memory. */
  #timer = null;

  constructor(clock, random) {
    this.clock = clock;
    this.random = random;
    const store = new TextStore(this.shelf);
    this.store = {
      snapshot: () => store.snapshot(),
      rows: (first, last) => store.rows(first, last),
      erase: () => store.erase(),
      write: (rows, snapshot) => {
        if (!this.canStore) throw new Error('The disk is full');
        store.write(rows, snapshot);
        if (this.diesAfterWrite) for (const pipe of this.pipes) pipe.down.isDead = true;
      },
    };
  }

  /** Wakes the room if it is asleep. Null if there is none. */
  get room() {
    const journal = this.#room ? null : Journal.open(this.store, GAMES);
    if (!journal) return this.#room;
    this.#room = new Room(journal, {
      now: () => this.clock.now(),
      after: (ms, task) => this.after(ms, task),
      random: this.random,
      alarmAt: this.#alarm?.at ?? null,
      setAlarm: (at) => this.#setAlarm(at),
      report: (error) => error instanceof StorageFailure || this.crashes.push(error),
      onErased: () => this.#unload(),
    });
    for (const pipe of this.pipes) this.#room.open(pipe.socket, pipe.attachment);
    return this.#room;
  }

  get state() {
    return this.room.journal.state;
  }

  create(game, session, name) {
    createRoom(this.store, GAMES, CODE, { game, session, name }, this.clock.now(), this.random);
    this.room.wake();
  }

  accept(pipe) {
    const { room } = this;
    if (!room) {
      pipe.socket.send(JSON.stringify(refusalMessages(GAME_NOT_FOUND, 'join_room')));
      pipe.socket.close(CLOSE.refused);
      return;
    }
    this.pipes.add(pipe);
    room.open(pipe.socket);
  }

  receive(pipe, text) {
    if (!this.pipes.has(pipe)) return;
    if (text === 'ping') {
      pipe.pingedAt = this.clock.now();
      pipe.socket.send('pong');
      return;
    }
    this.watcher?.received(text);
    this.#run((room) => room.receive(pipe.socket, text));
  }

  sent(pipe, text) {
    this.watcher?.sent(pipe, text);
    if (this.watcher && pipe.attachment) this.#check(() => followFrame(pipe, text, this));
  }

  closed(pipe, onPurpose) {
    if (!this.pipes.delete(pipe)) return;
    this.#run((room) => room.closed(pipe.socket, (onPurpose && pipe.attachment?.device) || null));
  }

  after(ms, task) {
    this.#timer = this.clock.after(ms, () => {
      this.#timer = null;
      task();
    });
  }

  /** As on Cloudflare, a room with a timer running stays awake. */
  hibernate() {
    if (!this.#timer) this.#unload();
  }

  /** Memory and sockets are lost. Storage and the alarm are not. */
  restart({ silently = false } = {}) {
    const pipes = [...this.pipes];
    this.pipes.clear();
    this.#unload();
    this.diesAfterWrite = false;
    for (const pipe of pipes) {
      if (silently) pipe.goSilent();
      else pipe.cut();
    }
  }

  #unload() {
    this.#timer?.();
    this.#room = this.#timer = null;
  }

  #run(task) {
    const { room } = this;
    if (!room) return;
    const { lastRow } = room.journal;
    task(room);
    if (room.journal.lastRow === lastRow) return;
    this.watcher?.stored(room.journal.state);
    if (this.watcher) this.#expectTold(room.journal.state);
    if (this.diesAfterWrite) this.restart();
  }

  /** A table hears of a change at once, and a crowd within a second. */
  #expectTold({ people, revision }) {
    const check = () => this.#check(() => checkTold(this.pipes, revision));
    if (Object.keys(people).length > CROWD_ABOVE) this.clock.after(SECOND_MS + 1, check);
    else check();
  }

  /** What it finds is kept, since the room would catch a throw. */
  #check(check) {
    try {
      check();
    } catch (error) {
      this.crashes.push(error);
    }
  }

  #setAlarm(at) {
    this.#alarm?.cancel();
    const cancel = this.clock.after(at - this.clock.now(), () => {
      this.#alarm = null;
      try {
        this.#run((room) => room.alarm());
      } catch (error) {
        if (!(error instanceof StorageFailure)) throw error;
        this.#setAlarm(this.clock.now() + ALARM_RETRY_MS);
      }
    });
    this.#alarm = { at, cancel };
  }
}
