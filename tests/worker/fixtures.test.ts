import { evictDurableObject, runInDurableObject } from 'cloudflare:test';
import { gunzipSync, strFromU8 } from 'fflate';
import { expect, test } from 'vitest';
import { GAMES } from '#shared/games/registry.ts';
import { Journal } from '#shared/room/storage/journal.ts';
import { SqlStore } from '../../worker/sql-store.ts';
import { createRoom, join, objectOf } from './support.ts';

const FILES = import.meta.glob('../fixtures/format-1/*.gz', {
  eager: true,
  import: 'default',
  query: '?url&inline',
});

function fixture(name) {
  const base64 = FILES[`../fixtures/format-1/${name}.json.gz`].split(',')[1];
  return JSON.parse(strFromU8(gunzipSync(Uint8Array.fromBase64(base64))));
}

const PLAY_ON = {
  async 'challenge-bingo'(_, ben) {
    await ben.must('mark_square', { squareIndex: 4 });
    expect(ben.room.winnerId).toBe('p2');
  },
  async 'number-bingo'(ana) {
    expect(ana.room.calledNumbers).toEqual([7, 19, 3, 22, 11]);
  },
  async 'poker-mid-hand'(ana) {
    for (let taps = 0; taps < 60; taps++) await ana.must('lock_room', { locked: taps % 2 === 0 });
    const { entries } = (await ana.ask('get_history', { kind: 'hand' }))[0].payload;
    await ana.must('owner_undo', { eventId: entries[2].eventId });
    expect(ana.room).toMatchObject({ night: 3, handNumber: 1, phase: 'showdown' });
  },
};

/** Written as the tables were then, and not through today's store. */
async function install({ snapshot, log }) {
  const object = objectOf(snapshot.state.code);
  await runInDurableObject(object, async (_, { storage }) => {
    await storage.deleteAll();
    for (const table of ['log', 'snapshot']) {
      storage.sql.exec(`CREATE TABLE ${table} (id INTEGER PRIMARY KEY, json TEXT NOT NULL)`);
    }
    for (const row of log) storage.sql.exec('INSERT INTO log VALUES (?, ?)', row.id, JSON.stringify(row));
    storage.sql.exec('INSERT INTO snapshot VALUES (1, ?)', JSON.stringify(snapshot));
  });
  await evictDurableObject(object, { webSockets: 'close' });
}

test.each(Object.keys(PLAY_ON))('%s from the first release opens in SQLite, and plays on', async (name) => {
  const stored = fixture(name);
  await install(stored);
  const { id, game, stage, seated, you } = stored.seenByBen;
  const ana = await join(id, 'Ana');
  const ben = await join(id, 'Ben');
  expect(ben.room).toMatchObject({ game, stage, seated, you: { seats: you.seats } });
  await PLAY_ON[name](ana, ben);
});

test.each([1, 60, 200])(
  'a second writer %i rows behind fails, and SQLite keeps every row',
  async (behind) => {
    await runInDurableObject(objectOf(await createRoom('poker')), (_, { storage }) => {
      const open = () => Journal.open(new SqlStore(storage), GAMES);
      const [first, second] = [open(), open()];
      const lines = Array.from({ length: behind }, (_, index) => `Line ${index}`);
      for (const line of lines) first.commit(first.state, 0, { lines: [line] });
      expect(() => second.commit(second.state, 0, {})).toThrow('could not be stored');
      expect(
        open()
          .store.rows(second.lastRow + 1, 1000)
          .flatMap((row) => row.lines),
      ).toEqual(lines);
      expect(storage.sql.exec('SELECT count(*) AS loose FROM log').one().loose).toBeLessThanOrEqual(51);
    });
  },
);
