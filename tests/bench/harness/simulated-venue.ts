import { setImmediate as settle } from 'node:timers/promises';
import { GAMES } from '../../../shared/games/registry.ts';
import { Timer } from '../../../shared/client/timer.ts';
import { createRoom } from '../../../shared/room/create.ts';
import { Journal } from '../../../shared/room/storage/journal.ts';
import { Room } from '../../../shared/room/room.ts';
import { SqlStore } from '../../../worker/sql-store.ts';
import { sqliteStorage } from './sqlite-storage.ts';

const CODE = 'BCDFGH';
const HIBERNATES_AFTER_MS = 10_000;

function simulatedClock() {
  const tasks = new Set();
  let now = Date.now();
  return {
    now: () => now,
    after(ms, run) {
      const task = { at: now + ms, run };
      tasks.add(task);
      return () => tasks.delete(task);
    },
    async pass(ms) {
      let hasPassed = false;
      this.after(ms, () => (hasPassed = true));
      while (!hasPassed) {
        const next = tasks.values().reduce((a, b) => (b.at < a.at ? b : a));
        tasks.delete(next);
        now = Math.max(now, next.at);
        next.run();
        await settle();
      }
    },
  };
}

/** The real room in this process on a simulated clock, with a tally of all that Cloudflare bills. */
export function simulatedVenue() {
  const clock = simulatedClock();
  const tally = { connections: 0, frames: 0, heartbeats: 0, alarms: 0, rows: 0, wakes: 0, inMemoryMs: 0 };
  const storage = sqliteStorage((rows) => (tally.rows += rows));
  const store = new SqlStore(storage);
  const alarm = new Timer(clock);
  let room;
  let lastEventAt = -Infinity;

  function event(kind, handle) {
    const quietMs = clock.now() - lastEventAt;
    lastEventAt = clock.now();
    tally[kind]++;
    if (quietMs >= HIBERNATES_AFTER_MS) tally.wakes++;
    tally.inMemoryMs += Math.min(quietMs, HIBERNATES_AFTER_MS);
    handle();
  }

  function dial(events) {
    let isOpen = true;
    let pingAt = null;
    const soon = (task) => queueMicrotask(() => isOpen && task());
    const socket = {
      send: (text) => soon(() => events.message(text)),
      close: (code) => soon(() => events.close(code)),
      keep: () => undefined,
      lastPingAt: () => pingAt,
    };
    event('connections', () => room.open(socket));
    soon(events.open);
    return {
      send(text) {
        if (text !== 'ping') return event('frames', () => room.receive(socket, text));
        tally.heartbeats++;
        pingAt = clock.now();
        socket.send('pong');
      },
      close() {
        isOpen = false;
        event('frames', () => room.closed(socket, null));
      },
    };
  }

  return {
    clock,
    tally,
    storedBytes: storage.bytes,
    networkTo: () => ({ dial, probe: (done) => done(true) }),
    create(request) {
      createRoom(store, GAMES, CODE, request, clock.now(), Math.random);
      room = new Room(Journal.open(store, GAMES), {
        now: clock.now,
        after: clock.after,
        random: Math.random,
        alarmAt: null,
        setAlarm(at) {
          tally.rows++;
          alarm.set(at - clock.now(), () => event('alarms', () => room.alarm()));
        },
        report: console.error,
      });
      return CODE;
    },
  };
}
