import { setTimeout as sleep } from 'node:timers/promises';
import { openParty } from '../harness/open-party.ts';
import { startEntries } from '../harness/servers.ts';
import { interleaved, inTurn, mapValues, mean } from '../harness/stats.ts';

const ROOMS = 50;
/** Turns are short, so that the machine's drift falls on all alike and no room hibernates between its turns. */
const TAPS_PER_ROOM = 10;
const CPU_ROUNDS = 16;
const WARM_UP_ROUNDS = 8;
const LATENCY_ROUNDS = 300;
/** A random wait of up to Colyseus's patch interval, so that taps fall evenly across it. */
const LONGEST_GAP_MS = 50;

export async function measure(keys) {
  await using servers = await startEntries();
  const parties = await mapValues(servers, (server) => inTurn(ROOMS, () => openParty(server)));

  async function cpuPerAction(server, entry) {
    const before = await server.cpuMs();
    await Promise.all(parties[entry].map((party) => inTurn(TAPS_PER_ROOM, () => party.tap())));
    return ((await server.cpuMs()) - before) / (ROOMS * TAPS_PER_ROOM);
  }

  async function latency([party], entry) {
    await sleep(Math.random() * (entry === 'colyseus' ? LONGEST_GAP_MS : 4));
    return party.tap();
  }

  await interleaved(servers, WARM_UP_ROUNDS, cpuPerAction);
  // A mean, since the system counts a process's time in steps of 10 ms.
  const cpuMs = keys.includes('cpuMs') && (await interleaved(servers, CPU_ROUNDS, cpuPerAction, mean));
  await mapValues(parties, (all) => all.splice(1).forEach((party) => party.close()));
  const latencyMs = keys.includes('latencyMs') && (await interleaved(parties, LATENCY_ROUNDS, latency));
  await mapValues(parties, ([party]) => party.close());
  return { cpuMs, latencyMs };
}
