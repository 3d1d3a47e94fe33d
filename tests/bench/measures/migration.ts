import { globSync } from 'node:fs';
import { DatabaseSync } from 'node:sqlite';
import { applyPatch } from '../../../shared/protocol/patch.ts';
import { fixture } from '../../fixtures/load.ts';
import { startEntry } from '../harness/servers.ts';
import { atEachSize, inTurn, median } from '../harness/stats.ts';
import { rejoin, venueAt } from '../harness/table.ts';

const SAMPLES = 3;

/** A recorded room of the first release, with the rows of its first hand repeated until it has this many. */
function oldRoom(hands: number) {
  const { snapshot, log } = fixture('poker-ended');
  const state = log
    .slice(snapshot.row)
    .reduce((before, { patch }) => applyPatch(before, patch), snapshot.state);
  const endings = log.filter(({ records }) => records?.some(({ kind }) => kind === 'hand'));
  const hand = log.slice(endings[0].id, endings[1].id);
  const rows = [
    ...log,
    ...Array(hands - endings.length)
      .fill(hand)
      .flat(),
  ];
  return { snapshot: { row: rows.length, at: Date.now(), state }, rows };
}

/** Puts it in the place of every room that the server has, in the tables of that release. */
function replaceRooms(data: string, { snapshot, rows }) {
  for (const path of globSync(`${data}/**/*.sqlite`)) {
    using database = new DatabaseSync(path);
    if (!database.prepare("SELECT 1 FROM sqlite_master WHERE name = 'snapshot'").get()) continue;
    const { code } = JSON.parse(database.prepare('SELECT json FROM snapshot').get().json).state;
    database.exec('BEGIN; DELETE FROM log');
    const insert = database.prepare('INSERT INTO log VALUES (?, ?)');
    rows.forEach((row, index) => insert.run(index + 1, JSON.stringify({ ...row, id: index + 1 })));
    const json = JSON.stringify({ ...snapshot, state: { ...snapshot.state, code } });
    database.prepare('UPDATE snapshot SET json = ?').run(json);
    database.exec('COMMIT');
  }
}

async function migrating(hands: number) {
  await using server = await startEntry('tableside');
  const create = async (session = crypto.randomUUID()) => ({
    code: await venueAt(server.url).create({ game: 'poker', session }),
    sessions: [session],
  });
  const rooms = await inTurn(SAMPLES, () => create());
  await server.killAndRestart((data) => replaceRooms(data, oldRoom(hands)));
  // So that starting the Worker is not counted.
  await rejoin(venueAt(server.url), await create());
  const joins = await inTurn(SAMPLES, (index) => rejoin(venueAt(server.url), rooms[index]));
  if (!joins.every(({ room }) => room.phase === 'ended')) throw new Error('An old room did not open');
  return { migrateMs: median(joins.map(({ ms }) => ms)) };
}

export const measure = () => atEachSize([10, 2000], migrating);
