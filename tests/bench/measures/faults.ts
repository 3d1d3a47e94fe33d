import { setTimeout as sleep } from 'node:timers/promises';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { GAMES, nextMove, play } from '../harness/moves.ts';
import { startEntry } from '../harness/servers.ts';
import { mapValues, median, ours, range, timed } from '../harness/stats.ts';
import { openTable, venueAt } from '../harness/table.ts';

const TRIALS = 5;

/** The host's phone misses a move, and is timed from `comeBack` until it has it. */
async function missMove(table, move, comeBack, awayMs = 0) {
  table.host.isAsleep = true;
  await table.act(...move);
  await sleep(awayMs);
  return timed(() => {
    comeBack();
    return table.until(() => table.host.room.revision >= move[0].room.revision);
  });
}

function dropSilently(table, move, proxy) {
  proxy.dropSilently();
  return table.act(...move);
}

/** Each befalls the host's phone. Only in `dropWithTapMs` is the move the host's own. */
const FAULTS = {
  unlockMs(table, move, proxy) {
    proxy.dropSilently();
    table.host.setHidden(true);
    return missMove(table, move, () => table.host.setHidden(false));
  },
  dropWithTapMs: dropSilently,
  dropWatchingMs: dropSilently,
  refusedMs(table, move, proxy, trial) {
    proxy.cut();
    return missMove(table, move, () => proxy.restore(), 5000 * (trial + 1));
  },
};

async function runTrial(server, game, key, trial) {
  const proxy = await startFaultProxy(server.port);
  const [direct, faulty] = [venueAt(server.url), venueAt(proxy.url)];
  let phones = 0;
  const networkTo = (code) => (phones++ === 0 ? faulty : direct).networkTo(code);
  using table = await openTable({ ...direct, networkTo }, game, 3);
  await play(table);
  // Spread across a heartbeat, once the set-up of all the other tables is over.
  await sleep(6000 + Math.random() * 3000);
  let move = nextMove(table);
  while ((move[0] === table.host) !== (key === 'dropWithTapMs')) {
    await table.act(...move);
    move = nextMove(table);
  }
  try {
    return await FAULTS[key](table, move, proxy, trial);
  } finally {
    proxy.stop();
  }
}

export async function measure(keys) {
  await using server = await startEntry('tableside');
  const inEveryGame = (key) =>
    Promise.all(GAMES.flatMap((game) => range(TRIALS).map((trial) => runTrial(server, game, key, trial))));
  const times = await mapValues(Object.fromEntries(keys.map((key) => [key, key])), inEveryGame);
  return ours(await mapValues(times, (all, key) => (key === 'refusedMs' ? median(all) : Math.max(...all))));
}
