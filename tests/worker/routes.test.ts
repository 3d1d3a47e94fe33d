import { describe, expect, test } from 'vitest';
import { CLOSE } from '#shared/protocol/limits.ts';
import { codesFor } from '#shared/room/create.ts';
import { addressOf } from '../../worker/addresses.ts';
import { createRoom, dial, join, objectOf, ORIGIN, post, request, sessionOf, storedIn } from './support.ts';

const NOTHING = { tables: [], keys: [], alarm: null };
const session = sessionOf('Ana');
const failure = async (response) => [response.status, (await response.json()).error?.code];
const codeOf = async (response) => (await (await response).json()).roomId;

describe('creating a room', () => {
  test('answers with a code, whose creator is the host', async () => {
    const response = await post({ game: 'number-bingo', session, name: '👨‍👩‍👧‍👦🐺' });
    expect(response.headers.get('X-Content-Type-Options')).toBe('nosniff');
    const { roomId, ...rest } = await response.json();
    expect([roomId, rest]).toEqual([expect.stringMatching(/^[A-Z]{6}$/), {}]);
    const ana = await join(roomId.toLowerCase(), 'Ana');
    expect(ana.frames[0].map(({ type }) => type)).toEqual(['connected', 'room_state']);
    expect(ana.room).toMatchObject({ id: roomId, people: [{ name: '👨‍👩‍👧‍👦🐺' }], you: { isHost: true } });
    expect(await codeOf(request(`/api/rooms/${roomId.toLowerCase()}`))).toBe(roomId);
  });

  test('retries with one request id make one room, and anything else makes another', async () => {
    const first = { game: 'poker', session, requestId: 'one' };
    const others = [
      { requestId: 'two' },
      { session: sessionOf('Ben') },
      { requestId: undefined },
      { requestId: undefined },
    ];
    const codes = await Promise.all(
      [{}, {}, {}, ...others].map((change) => codeOf(post({ ...first, ...change }))),
    );
    expect([new Set(codes.slice(0, 3)).size, new Set(codes).size]).toEqual([1, 5]);
  });

  test('passes over a code that is taken, on a retry too', async () => {
    const mine = { game: 'poker', session, requestId: 'unlucky' };
    const [taken, next] = codesFor(mine);
    await objectOf(taken).create(taken, { game: 'poker', session: sessionOf('Zoe') });
    expect([await codeOf(post(mine)), await codeOf(post(mine))]).toEqual([next, next]);
  });

  test('with a bad name stores nothing', async () => {
    const body = { game: 'poker', session, name: '👨‍👩‍👧‍👦', requestId: 'bad name' };
    expect(await failure(await post(body))).toEqual([400, 'NAME_TOO_SHORT']);
    expect(await storedIn(codesFor(body)[0])).toEqual(NOTHING);
  });
});

test.each([
  ['POST', '/api/rooms', '{', 400, 'INVALID_FRAME'],
  ['POST', '/api/rooms', 'null', 400, 'INVALID_PAYLOAD'],
  ['POST', '/api/rooms', JSON.stringify({ game: 'chess', session }), 400, 'INVALID_PAYLOAD'],
  ['POST', '/api/rooms', JSON.stringify({ game: 'poker', session: 'short' }), 400, 'INVALID_PAYLOAD'],
  ['POST', '/api/rooms', ' '.repeat(8193), 413, 'BODY_TOO_LARGE'],
  ['GET', '/api/rooms', undefined, 404, 'NOT_FOUND'],
  ['GET', '/api/rooms/%E0%A4%A', undefined, 404, 'GAME_NOT_FOUND'],
  ['GET', '/parties/room/BCDFGH', undefined, 426, 'NOT_A_SOCKET'],
  ['GET', '/parties/room-object/BCDFGH', undefined, 404, 'NOT_FOUND'],
])('%s %s (case %#) is refused by name', async (method, path, body, status, code) => {
  expect(await failure(await request(path, { method, body }))).toEqual([status, code]);
});

test('an unknown code is not found, and stores nothing', async () => {
  expect(await failure(await request('/api/rooms/ZZZZZB'))).toEqual([404, 'GAME_NOT_FOUND']);
  for (const code of ['ZZZZZB', 'nonsense']) {
    expect(await (await dial(code)).turnedAway()).toEqual(['GAME_NOT_FOUND', CLOSE.refused]);
  }
  expect(await storedIn('ZZZZZB')).toEqual(NOTHING);
});

test.each(['https://other.test', 'https://tableside.test.other.test', 'https://tableside.test:8443', 'null'])(
  'the origin %s is refused, and our own is not',
  async (Origin) => {
    const code = await createRoom('poker');
    const socket = await request(`/parties/room/${code}`, { headers: { Origin, Upgrade: 'websocket' } });
    expect(await failure(socket)).toEqual([403, 'WRONG_ORIGIN']);
    expect(await failure(await post({ game: 'poker', session }, { Origin }))).toEqual([403, 'WRONG_ORIGIN']);
    expect((await join(code, 'Ana', {}, { Origin: ORIGIN })).room.id).toBe(code);
  },
);

test('_pk and x-partykit headers are ignored', async () => {
  const code = await createRoom('number-bingo', 'Ana');
  const headers = { 'x-partykit-props': '{not json', 'x-partykit-room': 'ZZZZZZ' };
  const [ana, guest] = [
    await dial(`${code}?_pk=p1`, headers),
    await dial(`${code}?_pk=${'p1'.repeat(200)}`, headers),
  ];
  const twin = await dial(`${code}?_pk=p1`);
  await ana.ask('join_room', { roomId: code, session });
  for (const other of [guest, twin])
    await other.ask('join_room', { roomId: code, session: sessionOf('Ben'), playerId: 'p1' });
  expect([ana, guest, twin].map(({ room }) => room.you.playerId)).toEqual(['p1', null, null]);
});

describe('one address', () => {
  /** How many tries worked before one was refused. The count starts again each minute, so that can be twice the limit. */
  async function triesAllowed(attempt, limit) {
    let tries = 0;
    while (tries <= 2 * limit && (await attempt()).status !== 429) tries++;
    expect(tries).toBeGreaterThanOrEqual(limit);
    expect(tries).toBeLessThanOrEqual(2 * limit);
  }

  test('may create 120 rooms a minute', async () => {
    const create = () =>
      post({ game: 'poker', session, requestId: 'again' }, { 'CF-Connecting-IP': '192.0.2.1' });
    await triesAllowed(create, 120);
    expect((await post({ game: 'poker', session })).status).toBe(200);
  });

  test('is shut out after 60 wrong codes, right ones included, while its open sockets play on', async () => {
    const headers = { 'CF-Connecting-IP': '192.0.2.2' };
    const code = await createRoom('number-bingo', 'Ana');
    const ana = await join(code, 'Ana', {}, headers);
    await triesAllowed(() => request('/api/rooms/wrong', { headers }), 300);
    expect(await failure(await request(`/api/rooms/${code}`, { headers }))).toEqual([429, 'TOO_MANY_TRIES']);
    expect(await (await dial(code, headers)).turnedAway()).toEqual(['TOO_MANY_TRIES', CLOSE.busy]);
    await ana.must('shuffle_card');
    expect((await request(`/api/rooms/${code}`)).status).toBe(200);
  });

  test('holds 10 players and 50 watchers, who reconnect together and play five rematches', async () => {
    const headers = { 'CF-Connecting-IP': '192.0.2.3' };
    const code = await createRoom('challenge-bingo', 'Ana');
    const names = ['Ana', ...Array.from({ length: 59 }, (_, index) => `Guest ${index}`)];
    const joinAll = () => Promise.all(names.map((name) => join(code, name, {}, headers)));
    const first = await joinAll();
    for (const [index, name] of names.slice(0, 10).entries())
      await first[index].must('player_join', { name, wait: true });
    for (const { socket } of first) socket.close(1000);
    const [ana, ...others] = await joinAll();
    for (const type of ['start_game', ...Array(5).fill('play_again')]) {
      await ana.must(type);
      await ana.must('end_game');
    }
    for (const other of others) await other.until(() => other.room.revision >= ana.room.revision);
    expect(others.flatMap((other) => other.heard('error'))).toEqual([]);
    expect(others.map((other) => other.heard('game_over').length)).toEqual(Array(59).fill(6));
  });

  test.each([
    ['192.0.2.7', '192.0.2.7'],
    ['::ffff:192.0.2.7', '::ffff:192.0.2.7'],
    ['2001:db8:1:2:3:4:5:6', '2001:db8:1:2'],
    ['2001:db8::5:6', '2001:db8:0:0'],
    ['2001:db8::2:3:4:5:6', '2001:db8:0:2'],
  ])('such as %s counts as %s', (address, counted) => {
    expect(addressOf(new Request(ORIGIN, { headers: { 'CF-Connecting-IP': address } }))).toBe(counted);
  });
});
