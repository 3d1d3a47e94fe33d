import { evictDurableObject, runDurableObjectAlarm, runInDurableObject } from 'cloudflare:test';
import { env } from 'cloudflare:workers';
import { afterEach, describe, expect, test, vi } from 'vitest';
import { CLOSE, DAY_MS, LIMITS } from '#shared/protocol/limits.ts';
import { Room } from '#shared/room/room.ts';
import { SqlStore } from '../../worker/sql-store.ts';
import { createRoom, dial, join, objectOf, playing, post, request, sessionOf, storedIn } from './support.ts';

const NOTHING = { tables: [], keys: [], alarm: null };
const marksOf = ({ room }) => room.players.map(({ marks }) => marks);
const NO_MORE_WRITES = 'Exceeded allowed rows written in Durable Objects free tier.';
const failAlways = (target, method, message) =>
  vi.spyOn(target, method).mockImplementation(() => {
    throw new Error(message);
  });
const failOnce = (target, method) =>
  vi.spyOn(target, method).mockImplementationOnce(() => {
    throw new Error('The disk is on fire');
  });

/** The object shares this isolate, and so its clock. */
function passTime(ms) {
  vi.setSystemTime(Date.now() + ms);
}

afterEach(() => {
  vi.useRealTimers();
  vi.restoreAllMocks();
});

describe('hibernation', () => {
  test('keeps sockets, seats and the duplicate guard', async () => {
    const { code, ana, ben } = await playing('challenge-bingo');
    const action = { stream: 's', number: 1 };
    const ack = await ben.must('mark_square', { squareIndex: 0 }, action);
    await ben.must('mark_square', { squareIndex: 0, marked: false });
    await evictDurableObject(objectOf(code));
    expect(await ben.must('mark_square', { squareIndex: 0 }, action)).toEqual(ack);
    await ana.must('mark_square', { squareIndex: 1 });
    await ben.until(() => ben.room.revision === ana.room.revision);
    expect(marksOf(ben)).toEqual([1, 0]);
    expect(ben.room.people.map(({ awaySince }) => awaySince)).toEqual([null, null]);
  });

  test('answers a ping without waking, and the room later reads when it came', async () => {
    const { code, ana, ben } = await playing('number-bingo');
    await ben.ask('join_room', { roomId: code, session: sessionOf('Ben'), heartbeat: true });
    await evictDurableObject(objectOf(code));
    const opened = vi.spyOn(Room.prototype, 'open');
    ben.socket.send('ping');
    await ben.until(() => ben.heard('pong').length > 0);
    expect(opened).not.toHaveBeenCalled();

    await ana.must('lock_room', { locked: true });
    expect([opened.mock.calls.length, ana.room.players[1].connectionStatus]).toEqual([2, 'connected']);
    passTime(16_000);
    await ana.must('lock_room', { locked: false });
    expect(ana.room.players[1].connectionStatus).toBe('reconnecting');
  });

  test('hears a socket close, and answers even if it gave no code', async () => {
    const { code, ana, ben } = await playing('number-bingo');
    await evictDurableObject(objectOf(code));
    ben.socket.close();
    await ana.until(() => ana.room.paused);
    expect(await ben.turnedAway()).toEqual([undefined, CLOSE.normal]);
    expect(ana.room.players[1].connectionStatus).toBe('disconnected');
  });

  test('that drops the sockets loses nothing else', async () => {
    const { code, ben } = await playing('challenge-bingo');
    for (let taps = 0; taps < 61; taps++)
      await ben.must('mark_square', { squareIndex: 0, marked: taps % 2 === 0 });
    await evictDurableObject(objectOf(code), { webSockets: 'close' });
    expect((await join(code, 'Ben')).room.you).toEqual(ben.room.you);
  });
});

test('an action writes one row, with a snapshot every fifty, and sets no alarm', async () => {
  const { code, ben } = await playing('challenge-bingo');
  const [exec, setAlarm] = await runInDurableObject(objectOf(code), (_, { storage }) => [
    vi.spyOn(storage.sql, 'exec'),
    vi.spyOn(storage, 'setAlarm'),
  ]);
  for (let number = 1; number <= 100; number++) {
    await ben.must('mark_square', { squareIndex: 0, marked: number % 2 === 1 }, { stream: 's', number });
  }
  const written = await runInDurableObject(objectOf(code), () =>
    exec.mock.results.reduce((rows, { value }) => rows + value.rowsWritten, 0),
  );
  // Two snapshots, two packs, and two for making the table of packs.
  expect([written, setAlarm.mock.calls.length]).toEqual([106, 0]);
});

describe('the alarm', () => {
  test('wakes a hibernating room for its turn timer, and is set for the next turn', async () => {
    const { code, ana } = await playing('number-bingo');
    await ana.must('set_turn_timer', { seconds: 60 });
    const { onTurn, turnEndsAt } = ana.room;
    expect((await storedIn(code)).alarm).toBe(turnEndsAt);
    await evictDurableObject(objectOf(code));
    passTime(60_000);
    await runDurableObjectAlarm(objectOf(code));
    await ana.until(() => ana.room.onTurn !== onTurn);
    expect((await storedIn(code)).alarm).toBe(ana.room.turnEndsAt);
  });

  test('that rings early is set again, and then deletes a room that was never played', async () => {
    const code = await createRoom('poker');
    const { alarm } = await storedIn(code);
    await runDurableObjectAlarm(objectOf(code));
    expect((await storedIn(code)).alarm).toBe(alarm);
    await evictDurableObject(objectOf(code));
    for (const days of [0.5, 1]) {
      passTime(days * DAY_MS);
      await runDurableObjectAlarm(objectOf(code));
    }
    expect(await storedIn(code)).toEqual(NOTHING);
  });

  test('frees the packed rows of a room that is idle for a week, which keeps its log and plays on', async () => {
    const { code, ana, ben } = await playing('challenge-bingo');
    for (let taps = 0; taps < 60; taps++)
      await ben.must('mark_square', { squareIndex: 0, marked: taps % 2 === 0 });
    for (const phone of [ana, ben]) await (phone.socket.close(1000), phone.turnedAway());
    for (const days of [0.6, 6, 0.5]) {
      passTime(days * DAY_MS);
      await runDurableObjectAlarm(objectOf(code));
    }
    const firstLoose = (_, { storage }) => storage.sql.exec('SELECT min(id) AS id FROM log').one().id;
    expect(await runInDurableObject(objectOf(code), firstLoose)).toBe(51);
    await evictDurableObject(objectOf(code));
    const back = await join(code, 'Ben');
    await back.must('mark_square', { squareIndex: 1 });
    const [{ payload }] = await back.ask('get_history', { limit: 200 });
    expect(payload.entries.filter(({ lines }) => /marked/.test(lines[0]))).toHaveLength(61);
  });
});

describe('an alarm that fails', () => {
  async function turnOverdue() {
    const table = await playing('number-bingo');
    await table.ana.must('set_turn_timer', { seconds: 60 });
    vi.spyOn(console, 'error').mockImplementation(() => {});
    passTime(60_000);
    return table;
  }

  test('is set again however often, and then meets its deadline', async () => {
    const { code, ana } = await turnOverdue();
    const { onTurn } = ana.room;
    const write = failAlways(SqlStore.prototype, 'write', 'The disk is on fire');
    for (let failures = 0; failures < 8; failures++) {
      expect(await runDurableObjectAlarm(objectOf(code))).toBe(true);
      expect((await storedIn(code)).alarm).toBe(Date.now() + 10_000);
    }
    write.mockRestore();
    await runDurableObjectAlarm(objectOf(code));
    await ana.until(() => ana.room.onTurn !== onTurn);
  });

  test('and cannot be set again sends the phones away, to set it by coming back', async () => {
    const { code, ana } = await turnOverdue();
    await runInDurableObject(objectOf(code), async (object, { storage }) => {
      await storage.deleteAlarm();
      failAlways(SqlStore.prototype, 'write', NO_MORE_WRITES);
      failAlways(storage, 'setAlarm', NO_MORE_WRITES);
      await expect(object.alarm()).rejects.toThrow(NO_MORE_WRITES);
    });
    expect(await ana.turnedAway()).toEqual(['QUOTA_SPENT', CLOSE.busy]);
    vi.restoreAllMocks();
    const back = await join(code, 'Ana');
    await join(code, 'Ben');
    await back.until(() => !back.room.paused);
    expect((await storedIn(code)).alarm).toBeLessThanOrEqual(back.room.turnEndsAt);
  });
});

describe('a spent quota, as the runtime words it', () => {
  test('is named to whoever acts, and their action goes through afterwards', async () => {
    const { code, ben } = await playing('challenge-bingo');
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const mark = ['mark_square', { squareIndex: 0 }, { stream: 's', number: 1 }];
    const write = failAlways(SqlStore.prototype, 'write', NO_MORE_WRITES);
    expect((await ben.ask(...mark)).map(({ type }) => type)).toEqual(['error']);
    expect(await ben.turnedAway()).toEqual(['QUOTA_SPENT', CLOSE.busy]);
    write.mockRestore();
    await (await join(code, 'Ben')).must(...mark);
  });

  test('is named on creating, looking up and dialling', async () => {
    vi.spyOn(console, 'error').mockImplementation(() => {});
    const refuse = () =>
      Promise.reject(new Error('Exceeded allowed volume of requests in Durable Objects free tier.'));
    vi.spyOn(env.ROOM, 'getByName').mockReturnValue({
      id: 'id',
      create: refuse,
      exists: refuse,
      fetch: refuse,
    });
    for (const response of [
      await post({ game: 'poker', session: sessionOf('Ana') }),
      await request('/api/rooms/BCDFGH'),
    ]) {
      expect([response.status, (await response.json()).error.code]).toEqual([429, 'QUOTA_SPENT']);
    }
    expect(await (await dial('BCDFGH')).turnedAway()).toEqual(['QUOTA_SPENT', CLOSE.busy]);
  });
});

test('a deleted room leaves nothing, and its code can be used again', async () => {
  const { code, ana, ben } = await playing('number-bingo');
  await ana.must('delete_room');
  expect(await ben.turnedAway()).toEqual(['ROOM_DELETED', CLOSE.refused]);
  expect((await request(`/api/rooms/${code}`)).status).toBe(404);
  expect(await storedIn(code)).toEqual(NOTHING);
  await objectOf(code).create(code, { game: 'poker', session: sessionOf('Zoe') });
  expect((await join(code, 'Ana')).room).toMatchObject({ game: 'poker', you: { playerId: null } });
});

test('a socket that does not join hears nothing and is closed, and a bad frame harms nobody', async () => {
  const { code, ana, ben } = await playing('challenge-bingo');
  const timers = vi.spyOn(globalThis, 'setTimeout');
  const lurker = await dial(code);
  ana.socket.send(new Uint8Array(8));
  ana.socket.send('x'.repeat(LIMITS.frameCharacters + 1));
  await ana.until(() => ana.heard('error').length === 2);
  expect(ana.heard('error').map(({ code }) => code)).toEqual(['INVALID_FRAME', 'FRAME_TOO_LARGE']);
  await ben.must('mark_square', { squareIndex: 0 });

  const index = timers.mock.calls.findIndex(([, ms]) => ms === LIMITS.joinWithinMs);
  passTime(LIMITS.joinWithinMs);
  await runInDurableObject(objectOf(code), () => timers.mock.calls[index][0]());
  expect(await lurker.turnedAway()).toEqual(['JOIN_TIMEOUT', CLOSE.rejoin]);
  expect(lurker.frames).toHaveLength(1);
});

describe('a failure', () => {
  /** Requires one structured line in the log that has the cause, and that the client saw none of it. */
  async function expectLogged(event, provoke) {
    const log = vi.spyOn(console, 'error').mockImplementation(() => {});
    const seen = JSON.stringify(await provoke());
    expect(seen).not.toMatch(/on fire|\.ts:\d/);
    expect(log.mock.calls).toEqual([[expect.stringContaining('on fire')]]);
    expect(JSON.parse(log.mock.calls[0][0])).toMatchObject({ level: 'error', event });
    expect(log.mock.calls[0][0]).not.toMatch(/secret-session|Benedict/);
  }

  test('to store an action leaves it unanswered, to be sent again', async () => {
    const { code, ben } = await playing('number-bingo');
    const rename = ['player_join', { name: 'Benedict' }, { stream: 's', number: 1 }];
    await expectLogged('room_failed', async () => {
      failOnce(SqlStore.prototype, 'write');
      await ben.ask(...rename);
      expect(await ben.turnedAway()).toEqual(['SERVER_BUSY', CLOSE.busy]);
      return ben.frames;
    });
    const again = await join(code, 'Ben');
    expect(again.room.people[1].name).toBe('Ben');
    await again.must(...rename);
  });

  test('in a route is a plain 500', async () => {
    await expectLogged('request_failed', async () => {
      failOnce(env.NEW_ROOMS, 'limit');
      const response = await post({ game: 'poker', session: sessionOf('Benedict'), name: 'Benedict' });
      expect(response.status).toBe(500);
      return response.json();
    });
  });

  test('while partyserver starts sends no stack to the client', async () => {
    const code = await createRoom('poker');
    vi.spyOn(console, 'error').mockImplementation(() => {});
    await runInDurableObject(objectOf(code), (_, { storage }) => void failOnce(storage, 'put'));
    const caller = await dial(code);
    expect(await caller.turnedAway()).toEqual(['SERVER_BUSY', CLOSE.busy]);
    expect(JSON.stringify(caller.frames)).not.toContain('on fire');
  });

  test('while a socket opens asks it to come back', async () => {
    const code = await createRoom('poker');
    await expectLogged('connect_failed', async () => {
      failOnce(Room.prototype, 'open');
      const caller = await dial(code);
      expect(await caller.turnedAway()).toEqual([undefined, CLOSE.busy]);
      return caller.frames;
    });
  });
});
