import { joinParty } from './party.ts';
import { SEATS } from './workload.ts';

export const phoneOf = (server) => import(`../entries/${server.entry}/phone.ts`);

/** A new room with four phones in this process. The first may take another way to the server. */
export async function openParty(server, firstUrl = server.url) {
  const entry = await phoneOf(server);
  const urls = SEATS.map((seat) => (seat === 0 ? firstUrl : server.url));
  return joinParty(entry, await entry.create(server.url), urls);
}
