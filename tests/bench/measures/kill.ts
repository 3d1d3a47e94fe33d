import { openParty, phoneOf } from '../harness/open-party.ts';
import { joinParty } from '../harness/party.ts';
import { startEntries } from '../harness/servers.ts';
import { inTurn, mapValues, sum } from '../harness/stats.ts';
import { SAFE_SQUARES, SEATS } from '../harness/workload.ts';

const MARKS = 12;

/** New phones do the counting, so that nothing is restored from an old one. */
async function marksLost(server) {
  const before = await openParty(server);
  await inTurn(MARKS, (index) => before.tap([index % SEATS.length, SAFE_SQUARES[index]]));
  await server.killAndRestart();
  before.close();
  const after = await joinParty(
    await phoneOf(server),
    before.room,
    SEATS.map(() => server.url),
  );
  const kept = sum(SEATS.map((seat) => after.phones[0].marksOf(seat)));
  after.close();
  return MARKS - kept;
}

export async function measure() {
  await using servers = await startEntries();
  return { lostOnKill: await mapValues(servers, marksLost) };
}
