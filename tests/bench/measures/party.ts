import { setTimeout as sleep } from 'node:timers/promises';
import { launchBrowser } from '../harness/browser.ts';
import { markOf } from '../harness/moves.ts';
import { hostScreen } from '../harness/screen.ts';
import { startEntry } from '../harness/servers.ts';
import { interleaved, inTurn, mean, median, ours, pick, range, timed } from '../harness/stats.ts';
import { connect, venueAt, wholeLog } from '../harness/table.ts';
import { SAFE_SQUARES } from '../harness/workload.ts';

const PLAYERS = 300;
const BURST_MS = 5000;
const ROUNDS = { warming: 1, measured: 3 };
const PATIENCE_MS = 120_000;

/** Polls, since looking at 300 phones whenever one changes would take the time being measured. */
async function until(isTrue) {
  const start = performance.now();
  while (!isTrue()) {
    if (performance.now() - start > PATIENCE_MS) throw new Error(`Waited in vain for ${isTrue}`);
    await sleep(20);
  }
}

/** The app's client, with a count of the bytes that it is sent before compression. */
function meteredPhone(venue, code: string, session: string) {
  const meter = { bytes: 0, welcomeBytes: 0, cut: () => undefined };
  const network = venue.networkTo(code);
  const dial = (events) => {
    const message = (text) => {
      const bytes = Buffer.byteLength(text);
      meter.bytes += bytes;
      if (text.startsWith('[{"type":"connected"')) meter.welcomeBytes = Math.max(meter.welcomeBytes, bytes);
      events.message(text);
    };
    const socket = network.dial({ ...events, message });
    meter.cut = () => (socket.close(), events.close(1006));
    return socket;
  };
  const metered = { ...venue, networkTo: () => ({ ...network, dial }) };
  return Object.assign(connect(metered, { code, session, onChange: () => undefined }), { meter });
}

/** Everyone arrives at once, from one address and with a name of the greatest length, and boards are dealt. */
async function openParty(server, size: number) {
  const venue = venueAt(server.url);
  const sessions = range(size).map(() => crypto.randomUUID());
  const nameOf = (seat) => `Guest ${seat} `.padEnd(24, 'x');
  const code = await venue.create({ game: 'challenge-bingo', session: sessions[0], name: nameOf(0) });
  const host = meteredPhone(venue, code, sessions[0]);
  const phones = [host];
  const isInSync = (phone) =>
    phone.health === 'live' && phone.pending.length === 0 && phone.room.revision === host.room.revision;
  const settled = () => until(() => phones.every(isInSync));
  await settled();
  host.send({ type: 'set_table_size', payload: { size } });
  await settled();
  const joinMs = await timed(async () => {
    for (const seat of range(size).slice(1)) {
      phones.push(meteredPhone(venue, code, sessions[seat]));
      phones[seat].send({ type: 'player_join', payload: { name: nameOf(seat) } });
    }
    await until(() => host.room.seated.length === size);
    await settled();
  });
  host.send({ type: 'start_game', payload: {} });
  await settled();

  /** Gives the server's CPU time for the task, and the most that any phone was sent. */
  async function cost(task) {
    for (const { meter } of phones) meter.bytes = 0;
    const cpuMs = await server.cpuMs();
    await task();
    await sleep(100);
    await settled();
    return {
      cpuMs: (await server.cpuMs()) - cpuMs,
      bytes: Math.max(...phones.map(({ meter }) => meter.bytes)),
    };
  }

  const close = () => phones.forEach((phone) => phone.close());
  return { code, sessions, host, phones, joinMs, settled, cost, bursts: [], [Symbol.dispose]: close };
}

/** Takes the phones in turn, at a pace of 300 in five seconds. */
function spread(phones, task, times = PLAYERS) {
  return Promise.all(
    range(times).map(async (turn) => {
      await sleep((turn * BURST_MS) / PLAYERS);
      task(phones[turn % phones.length]);
    }),
  );
}

async function markCpuMs(party) {
  // With no key, so that a phone's second mark of a square does not replace its first.
  const mark = (phone) => phone.send({ ...markOf(phone, pick(SAFE_SQUARES)), key: undefined });
  party.bursts.push(await party.cost(() => spread(party.phones, mark)));
  return party.bursts.at(-1).cpuMs / PLAYERS;
}

/** All but the host lock their phones, at the pace of the marks, until 300 have. */
async function lockCpuMs({ phones, cost }) {
  const guests = phones.slice(1);
  const rounds = await inTurn(Math.round(PLAYERS / guests.length), async () => {
    const { cpuMs } = await cost(() => spread(guests, (phone) => phone.setHidden(true), guests.length));
    await cost(() => guests.forEach((phone) => phone.setHidden(false)));
    return cpuMs / guests.length;
  });
  return mean(rounds);
}

/** The host's marks, since a crowd hears of those at once. */
async function markScreenMs(server, party) {
  await using browser = await launchBrowser();
  await using screen = await hostScreen(browser, server, party);
  const mark = () => party.host.send(markOf(party.host, pick(SAFE_SQUARES)));
  return median(await inTurn(10, () => screen.updateCpuMs(mark)));
}

async function resultBytes({ phones, cost }) {
  const winner = phones.at(-1);
  const mark = (squareIndex) => () => winner.send({ type: 'mark_square', payload: { squareIndex } });
  const last = range(5).find((square) => !SAFE_SQUARES.includes(square));
  for (const square of range(5)) if (square !== last) await cost(mark(square));
  const { bytes } = await cost(mark(last));
  if (!phones.every(({ room }) => room.result)) throw new Error('A phone has no result');
  return bytes;
}

export async function measure() {
  // A server each, or the party's heartbeats would be counted against the four.
  await using big = await startEntry('tableside');
  await using small = await startEntry('tableside');
  using party = await openParty(big, PLAYERS);
  using four = await openParty(small, 4);

  await interleaved({ party, four }, ROUNDS.warming, markCpuMs);
  const marks = await interleaved({ party, four }, ROUNDS.measured, markCpuMs, mean);
  const lines = (await wholeLog(party.host)).flatMap(({ facts }) => facts);
  const stored = lines.filter(({ key }) => /\.(un)?marked$/.test(key)).length;
  const markScreen4Ms = await markScreenMs(small, four);
  const markScreen300Ms = await markScreenMs(big, party);
  const partyResultBytes = await resultBytes(party);

  const partyRejoinMs = await timed(async () => {
    for (const { meter } of party.phones) meter.cut();
    await party.settled();
  });
  using thirty = await openParty(small, 30);
  const [lockCpu30Ms, lockCpu300Ms] = await inTurn(2, (turn) => lockCpuMs([thirty, party][turn]));

  return ours({
    partyJoinMs: party.joinMs,
    partyRejoinMs,
    partyJoinBytes: Math.max(...party.phones.map(({ meter }) => meter.welcomeBytes)),
    partyResultBytes,
    partyBurstBytes: Math.max(...party.bursts.map(({ bytes }) => bytes)),
    partyLostMarks: Math.abs(party.bursts.length * PLAYERS - stored),
    markScreen4Ms,
    markScreen300Ms,
    markCpu4Ms: marks.four,
    markCpu300Ms: marks.party,
    lockCpu30Ms,
    lockCpu300Ms,
  });
}
