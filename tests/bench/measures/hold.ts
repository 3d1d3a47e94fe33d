import { setTimeout as sleep } from 'node:timers/promises';
import { GAMES, play } from '../harness/moves.ts';
import { startEntry } from '../harness/servers.ts';
import { inTurn, median, ours, percentile, sum } from '../harness/stats.ts';
import { connect, openTable, venueAt, wholeLog } from '../harness/table.ts';

const ROOMS = 300;
const PHONES = 6;
const EVERY_MS = 2000;
const MOVES = 15;

/** Keeps to the timetable, and counts lateness, so that a slow server cannot lighten its own load. */
function keepPlaying(table) {
  const start = performance.now() + Math.random() * EVERY_MS;
  return inTurn(MOVES, async (move) => {
    const dueAt = start + move * EVERY_MS;
    if (dueAt > performance.now()) await sleep(dueAt - performance.now());
    await play(table);
    return performance.now() - dueAt;
  });
}

/** Compares what a new phone finds with what the old ones were told. */
async function faultsIn({ code, sessions, phones, eventIds }, venue) {
  const phone = connect(venue, { code, session: sessions[0], onChange: () => undefined });
  const logged = (await wholeLog(phone)).map(({ eventId }) => eventId);
  phone.close();
  const told = eventIds.slice(-MOVES);
  const unlogged = told.filter((eventId) => !logged.includes(eventId));
  return unlogged.length + (MOVES - new Set(told).size) + sum(phones.map(({ pending }) => pending.length));
}

export async function measure() {
  await using server = await startEntry('tableside');
  using open = new DisposableStack();
  const tables = await inTurn(ROOMS, async (index) =>
    open.use(await openTable(venueAt(server.url), GAMES[index % GAMES.length], PHONES)),
  );
  const [times, memory] = await Promise.all([
    Promise.all(tables.map(keepPlaying)),
    inTurn(MOVES, () => sleep(EVERY_MS).then(server.memoryBytes)),
  ]);
  open.dispose();
  await server.killAndRestart();
  return ours({
    holdP50Ms: median(times.flat()),
    holdP99Ms: percentile(times.flat(), 0.99),
    holdLostActions: sum(await inTurn(ROOMS, (index) => faultsIn(tables[index], venueAt(server.url)))),
    holdMemoryMb: Math.max(...memory) / 1e6,
  });
}
