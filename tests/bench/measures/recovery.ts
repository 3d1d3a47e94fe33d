import { setTimeout as sleep } from 'node:timers/promises';
import { startFaultProxy } from '../../support/fault-proxy.ts';
import { GIVE_UP_MS } from '../catalogue.ts';
import { openParty } from '../harness/open-party.ts';
import { startEntries } from '../harness/servers.ts';
import { mapValues, median, range, sum, timed } from '../harness/stats.ts';

const TRIALS = 10;
const TAPS = [1, 2, 3];
/** Marked and unmarked beforehand, so that the fault falls on a phone in play and not one that has just joined. */
const EARLIER_TAPS = [4, 5, 6, 7, 9];
/** Colyseus and partysocket treat a connection younger than five seconds differently. */
const SETTLE_MS = 9000;
const OPENING_MS = 5000;
const HEARTBEAT_MS = 3000;

/** Runs a fault on the first phone of ten parties at once, staggered across a heartbeat. */
function trials(server, fault) {
  const trial = async (index) => {
    // Opening every party in the same instant would stall this process.
    await sleep(Math.random() * OPENING_MS);
    const proxy = await startFaultProxy(server.port);
    const party = await openParty(server, proxy.url);
    // Socket.IO can only recover a connection that has had an event.
    await party.tap([2, 1]);
    const faultIsDue = sleep(SETTLE_MS + ((index + Math.random()) / TRIALS) * HEARTBEAT_MS);
    await sleep(OPENING_MS);
    for (const square of [...EARLIER_TAPS, ...EARLIER_TAPS]) await party.tap([0, square]);
    await faultIsDue;
    const outcome = await fault(party, proxy, index);
    party.close();
    proxy.stop();
    return outcome;
  };
  return Promise.all(range(TRIALS).map(trial));
}

/** Until the first phone shows the mark that the second made while it was cut off. */
function catchUpMs({ phones, until }) {
  return timed(() => until(() => phones[0].marksOf(1) === 1, GIVE_UP_MS)).catch(() => GIVE_UP_MS);
}

function silentIdle(party, proxy) {
  proxy.dropSilently();
  party.phones[1].flip(1);
  return catchUpMs(party);
}

async function silentDrop(party, proxy) {
  const [dropped, witness] = party.phones;
  const caughtUp = silentIdle(party, proxy);
  for (const square of TAPS) dropped.flip(square);
  const ms = await caughtUp;
  await sleep(2000);
  return { ms, lost: TAPS.length - witness.marksOf(0) + ((await witness.doubled?.()) ?? 0) };
}

/** From 6 to 15 seconds long, since the result depends on where in its backoff a client is. */
async function outage(party, proxy, index) {
  proxy.cut();
  party.phones[1].flip(1);
  await sleep(6000 + index * 1000);
  proxy.restore();
  return catchUpMs(party);
}

export async function measure(keys) {
  await using servers = await startEntries();
  const run = (fault, ...givenKeys) =>
    mapValues(givenKeys.some((key) => keys.includes(key)) ? servers : {}, (server) => trials(server, fault));
  const [drops, idles, outages] = await Promise.all([
    run(silentDrop, 'silentDropMs', 'lostActions'),
    run(silentIdle, 'silentIdleMs'),
    run(outage, 'outageMs'),
  ]);
  return {
    silentDropMs: await mapValues(drops, (all) => median(all.map(({ ms }) => ms))),
    lostActions: await mapValues(drops, (all) => sum(all.map(({ lost }) => lost))),
    silentIdleMs: await mapValues(idles, median),
    outageMs: await mapValues(outages, median),
  };
}
