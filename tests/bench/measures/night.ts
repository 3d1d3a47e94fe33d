import { DAY_MS, LIMITS } from '../../../shared/protocol/limits.ts';
import { seededRandom } from '../../support/random.ts';
import { pokerMove } from '../harness/moves.ts';
import { simulatedVenue } from '../harness/simulated-venue.ts';
import { ours } from '../harness/stats.ts';
import { openTable } from '../harness/table.ts';

const NIGHT_MS = 4 * 60 * 60 * 1000;
const MEAN_THINKING_MS = 8000;
/** Cloudflare's free plan: requests and written rows a day, and bytes in all. */
const FREE = { requests: 100_000, rows: 100_000, bytes: 5e9 };
const FRAMES_TO_A_REQUEST = 20;

function setAsleep(phone, isAsleep) {
  phone.isAsleep = isAsleep;
  phone.setHidden(isAsleep);
  if (isAsleep) phone.close();
}

/** Six play. Half of those who fold lock their phone, which loses its socket, until the hand is over. */
export async function measure() {
  // The same night every time, so that its counts can be compared from one change to the next.
  Math.random = seededRandom(1);
  const venue = simulatedVenue();
  const { clock, tally } = venue;
  using table = await openTable(venue, 'poker', 6);
  const end = clock.now() + NIGHT_MS;
  while (clock.now() < end || table.host.room.handId !== null) {
    await clock.pass(-Math.log(1 - Math.random()) * MEAN_THINKING_MS);
    const [phone, type, payload] = pokerMove(table);
    await table.act(phone, type, payload);
    if (phone.room.handId === null) {
      for (const other of table.phones) if (other.isAsleep) setAsleep(other, false);
    } else if (payload?.action === 'fold' && Math.random() < 0.5) setAsleep(phone, true);
  }
  await table.act(table.host, 'owner_end_night');
  const figures = {
    nightHands: table.host.room.handNumber,
    nightConnections: tally.connections,
    nightFrames: tally.frames,
    nightHeartbeats: tally.heartbeats,
    nightAlarms: tally.alarms,
    nightStoredBytes: venue.storedBytes(),
    nightWakes: tally.wakes,
    nightInMemorySeconds: tally.inMemoryMs / 1000,
  };
  for (const phone of table.phones) setAsleep(phone, true);
  await clock.pass(8 * DAY_MS);
  const nightArchivedBytes = venue.storedBytes();
  const byteDays = 8 * figures.nightStoredBytes + (LIMITS.longIdleRoomMs / DAY_MS - 8) * nightArchivedBytes;
  const requests = tally.connections + tally.alarms + (tally.frames + tally.heartbeats) / FRAMES_TO_A_REQUEST;
  const freeNights = Math.min(FREE.requests / requests, FREE.rows / tally.rows, FREE.bytes / byteDays);
  return ours({ ...figures, nightArchivedBytes, nightRows: tally.rows, freeNights: Math.floor(freeNights) });
}
