import { memoryStorage } from '../../../app/lib/phone/storage.ts';
import { Client } from '../../../shared/client/client.ts';
import { inTurn, pick, range, timed } from './stats.ts';
import { watch } from './watch.ts';

const STACK = 1_000_000;

const clock = {
  now: Date.now,
  after(ms, task) {
    const timer = setTimeout(task, ms);
    return () => clearTimeout(timer);
  },
};

function networkTo(url: string, code: string) {
  return {
    dial(events) {
      const socket = new WebSocket(`${url.replace('http', 'ws')}/parties/room/${code}`);
      socket.onopen = () => events.open();
      socket.onmessage = ({ data }) => events.message(data);
      socket.onclose = (event) => events.close(event.code);
      return {
        send: (text) => socket.send(text),
        close() {
          socket.onopen = socket.onmessage = socket.onclose = null;
          socket.close();
        },
      };
    },
    probe: (done) =>
      fetch(`${url}/api/health`).then(
        (response) => response.text().then(() => done(response.ok)),
        () => done(false),
      ),
  };
}

/** Where rooms are made and reached. */
export function venueAt(url: string) {
  return {
    clock,
    networkTo: (code) => networkTo(url, code),
    async create(request) {
      // Each party has an address of its own, as real ones do.
      const headers = { 'CF-Connecting-IP': `10.0.${pick(range(256))}.${pick(range(256))}` };
      const response = await fetch(`${url}/api/rooms`, {
        method: 'POST',
        headers,
        body: JSON.stringify(request),
      });
      if (!response.ok) throw new Error(await response.text());
      return (await response.json()).roomId;
    },
  };
}

/** The app's own client, with its storage in memory. */
export function connect(venue, options) {
  const network = venue.networkTo(options.code);
  const platform = { network, clock: venue.clock, storage: memoryStorage(), random: Math.random };
  const client = new Client(platform, { onAnswer: () => undefined, ...options });
  client.connect();
  return client;
}

/** The host joins from a phone with nothing saved. Gives the time, the room, and its bytes before compression. */
export async function rejoin(venue, { code, sessions }) {
  const { promise, resolve } = Promise.withResolvers();
  const start = performance.now();
  const phone = connect(venue, { code, session: sessions[0], onChange: () => phone.room && resolve() });
  await promise;
  const ms = performance.now() - start;
  phone.close();
  return { ms, room: phone.room, bytes: Buffer.byteLength(JSON.stringify(phone.room)) };
}

/** Every entry in the room's log, newest first. */
export async function wholeLog(phone) {
  const entries = [];
  let before;
  do {
    const page = await phone.history({ before, limit: 200 });
    entries.push(...page.entries);
    before = page.next;
  } while (before);
  return entries;
}

/** A Tableside room in its lobby, with players seated and others watching. */
export async function openTable(venue, game: string, players: number, watchers = 0) {
  const sessions = range(players + watchers).map(() => crypto.randomUUID());
  const code = await venue.create({ game, session: sessions[0], name: 'Player 1' });
  const { changed, until } = watch();
  const answers = new WeakMap();
  const onAnswer = (action, answer) => answers.set(action, answer);
  const phones = sessions.map((session) => connect(venue, { code, session, onChange: changed, onAnswer }));
  const [host] = phones;
  const table = {
    code,
    sessions,
    phones,
    host,
    until,
    /** The log entry of each action so far. */
    eventIds: [],
    players: phones.slice(0, players),
    phoneOf: (id) => phones.find(({ room }) => room.you.playerId === id),
    /** Gives the time until every phone that is awake has the outcome. */
    act: (phone, type: string, payload = {}, key?) =>
      timed(async () => {
        const action = phone.send({ type, payload, key });
        await until(() => answers.has(action));
        const { error, eventId } = answers.get(action);
        if (error) throw new Error(`${type} was refused: ${error.message}`);
        table.eventIds.push(eventId);
        const { revision } = phone.room;
        await until(() => phones.every((other) => other.isAsleep || other.room.revision >= revision));
      }),
    [Symbol.dispose]: () => phones.forEach((phone) => phone.close()),
  };

  await until(() => phones.every(({ health }) => health === 'live'));
  if (game === 'challenge-bingo') await table.act(host, 'set_table_size', { size: Math.max(2, players) });
  if (game === 'poker') await table.act(host, 'owner_update_config', { maxSeats: 10, dealing: 'anyone' });
  await inTurn(players, (seat) => {
    const name = `Player ${seat + 1}`;
    if (game === 'poker')
      return table.act(phones[seat], 'take_seat', { username: name, startingStack: STACK });
    return seat > 0 && table.act(phones[seat], 'player_join', { name });
  });
  return table;
}
