import { openParty } from '../harness/open-party.ts';
import { ON_WORKERD, startEntries } from '../harness/servers.ts';
import { inTurn, mapValues } from '../harness/stats.ts';

const TAPS = 1000;

async function rowsPerAction(server) {
  const rows = async () => (await fetch(`${server.url}/api/rows`)).json();
  const party = await openParty(server);
  const before = await rows();
  await inTurn(TAPS, () => party.tap());
  const written = (await rows()) - before;
  party.close();
  return written / TAPS;
}

export async function measure() {
  await using servers = await startEntries(ON_WORKERD, { isMetered: true });
  return { rowsWritten: await mapValues(servers, rowsPerAction) };
}
