import { setTimeout as sleep } from 'node:timers/promises';
import { TUNED } from '../catalogue.ts';
import { startLink } from '../harness/link.ts';
import { openParty } from '../harness/open-party.ts';
import { startEntries } from '../harness/servers.ts';
import { mapValues, range, sum } from '../harness/stats.ts';
import { SAFE_SQUARES } from '../harness/workload.ts';

const PHONES = 10;
/** For the groups that run beside this one to start their servers. */
const START_AFTER_MS = 15_000;
const PLAY_MS = 60_000;
const LONGEST_THOUGHT_MS = 6000;
/** Round trips of 0.3 to 0.9 s, and nothing is ever lost. */
const JITTERY_3G = { roundTripMs: 300, jitterMs: 300, kilobits: { down: 1600, up: 768 } };

async function extraDials(server) {
  using link = await startLink(server.port, JITTERY_3G);
  const party = await openParty(server, link.url);
  const end = performance.now() + PLAY_MS;
  for (let turn = 0; performance.now() < end; turn++) {
    await sleep(Math.random() * LONGEST_THOUGHT_MS);
    await party.tap([0, SAFE_SQUARES[turn % SAFE_SQUARES.length]]);
  }
  party.close();
  return link.sockets - 1;
}

export async function measure() {
  await using servers = await startEntries(['tableside', TUNED]);
  await sleep(START_AFTER_MS);
  const inAll = async (server) => sum(await Promise.all(range(PHONES).map(() => extraDials(server))));
  return { slowLinkDials: await mapValues(servers, inAll) };
}
