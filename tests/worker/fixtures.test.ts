import { evictDurableObject, runInDurableObject } from 'cloudflare:test';
import { expect, test } from 'vitest';
import { GAME_IDS } from '#shared/games/registry.ts';
import { STORED_FORMAT } from '#shared/room/migrations.ts';
import { join, objectOf } from './support.ts';

const FIXTURES = import.meta.glob('../fixtures/room-*.json', { eager: true, import: 'default' });

const PLAY_ON = {
  async 'challenge-bingo'(_, ben) {
    await ben.must('mark_square', { squareIndex: 4 });
    expect(ben.room.winnerId).toBe('p2');
  },
  async 'number-bingo'(ana, ben) {
    const caller = ben.room.onTurn === 'p1' ? ana : ben;
    await caller.must('call_number', { number: 1 });
    expect(caller.room.calledNumbers).toEqual([7, 19, 3, 22, 11, 1]);
  },
  async poker(ana) {
    await ana.must('owner_force_fold', { playerId: 'p1' });
    expect(ana.room.players.map(({ stack }) => stack).reduce((a, b) => a + b)).toBe(2500);
    const { entries } = (await ana.ask('get_history', { kind: 'hand' }))[0].payload;
    await ana.must('owner_undo', { eventId: entries.at(-1).eventId });
    expect(ana.room).toMatchObject({
      handNumber: 1,
      phase: 'preflop',
      ledger: [{ boughtIn: 1000 }, { boughtIn: 1000 }],
    });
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

test('there is a stored room of every game in the format before this one', () => {
  const wanted = GAME_IDS.map((game) => `../fixtures/room-${STORED_FORMAT - 1}-${game}.json`);
  expect(Object.keys(FIXTURES)).toEqual(expect.arrayContaining(wanted));
});

test.each(Object.entries(FIXTURES))('%s opens as it was left, and plays on', async (_, fixture) => {
  await install(fixture);
  const { id, game, stage, seated, players, you } = fixture.seenByBen;
  const ana = await join(id, 'Ana');
  const ben = await join(id, 'Ben');
  expect(ben.room).toMatchObject({ game, stage, seated, players, you });
  await PLAY_ON[game](ana, ben);
});
