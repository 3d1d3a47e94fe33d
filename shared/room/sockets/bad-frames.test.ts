import {
  array,
  assert,
  constantFrom,
  dictionary,
  integer,
  jsonValue,
  oneof,
  property,
  record,
  string,
  tuple,
  uint8Array,
} from 'fast-check';
import { describe, expect, test } from 'vitest';
import { roomWith, start } from '../../../tests/support/test-room.ts';
import { GAME_IDS, GAMES } from '../../games/registry.ts';
import { ROOM_COMMANDS } from '../actions/commands.ts';
import { Journal } from '../storage/journal.ts';

const COMMANDS = Object.assign({}, ROOM_COMMANDS, ...GAME_IDS.map((game) => GAMES[game].commands));
const TYPES = Object.keys(COMMANDS).filter((type) => type !== 'delete_room');
const SENSIBLE = {
  name: 'Zed',
  username: 'Zed',
  playerId: 'p2',
  newHostId: 'p2',
  playedBy: 'p1',
  action: 'call',
  number: 7,
  squareIndex: 3,
  locked: true,
};
const TRAPS = ['__proto__', 'constructor', 'toString', '', 'room_state', 'join_room', 'get_history'];

const value = oneof(
  {
    weight: 5,
    arbitrary: constantFrom('p1', 'p2', 'p4', 'p99', '1', '9', 'Zed', 'call', 'raise', ...GAME_IDS),
  },
  { weight: 5, arbitrary: constantFrom(0, 1, 2, 5, 24, 25, 26, 100, -1, 1.5, 2 ** 53, true, false, null) },
  constantFrom(...TRAPS),
  jsonValue({ maxDepth: 2 }),
);

/** The right fields for the command, with any values. */
const command = constantFrom(...TYPES, ...TRAPS).chain((type) => {
  const fields = Object.keys(COMMANDS[type]?.payload?.shape ?? {});
  const valueFor = (field) => (field in SENSIBLE ? oneof(constantFrom(SENSIBLE[field]), value) : value);
  const payload = record(Object.fromEntries(fields.map((field) => [field, valueFor(field)])), {
    requiredKeys: [],
  });
  return record({ type: constantFrom(type), payload: oneof({ weight: 9, arbitrary: payload }, value) });
});

const envelope = dictionary(constantFrom('stream', 'number', 'requestId', 'moment', 'as'), value, {
  maxKeys: 2,
});
const plain = command.map((frame) => JSON.stringify(frame));
const malformed = oneof(
  string({ unit: 'binary' }).map((text) => `x${text}`),
  uint8Array(),
  jsonValue().map((json) => JSON.stringify(json)),
  tuple(plain, integer({ min: 1, max: 20 })).map(([text, cut]) => text.slice(0, -cut)),
);
const anyFrame = oneof(
  { weight: 3, arbitrary: plain },
  tuple(command, envelope).map(([frame, extra]) => JSON.stringify({ ...frame, ...extra })),
  malformed,
);

describe.each(GAME_IDS)('a live room of %s', (game) => {
  function live() {
    const [table, ana, ben] = roomWith(game);
    start(ana);
    const senders = [
      ana,
      ben,
      table.phone('Stranger'),
      table.phone('Ana', { display: true }),
      table.socket(),
    ];
    return { table, senders, onlooker: table.phone('Onlooker', { patches: true }) };
  }

  /** Says whether the frame was refused, and if so requires that to be all that happened. */
  function isRefused({ table, onlooker }, sender, frame) {
    const [before, heard] = [table.state, onlooker.frames.length];
    const ack = sender.raw(frame);
    if (ack?.success !== false) return false;
    expect(ack.error).toEqual({
      code: expect.stringMatching(/^[A-Z_]+$/),
      message: expect.any(String),
      reason: expect.anything(),
    });
    expect(sender.frames.at(-1).map(({ type }) => type)).toEqual(['action_ack', 'error']);
    for (const key of ['revision', 'games', 'people', 'claims']) expect(table.state[key]).toBe(before[key]);
    expect(onlooker.frames).toHaveLength(heard);
    return true;
  }

  test('answers every malformed frame with a named error, and does not change', async () => {
    const room = live();
    room.senders.pop();
    await assert(
      property(constantFrom(...room.senders), malformed, (sender, frame) => isRefused(room, sender, frame)),
      { seed: 1, numRuns: 600 },
    );
  });

  test('refuses or applies any command from anyone at any time, and never crashes', async () => {
    const counts = { refused: 0, applied: 0 };
    await assert(
      property(
        array(tuple(constantFrom(0, 0, 0, 1, 1, 2, 3, 4), anyFrame), { minLength: 40, maxLength: 40 }),
        (frames) => {
          const room = live();
          for (const [index, frame] of frames) {
            const sender = room.senders[index];
            if (sender.closedWith) continue;
            const heard = sender.frames.length;
            if (isRefused(room, sender, frame)) counts.refused++;
            else if (sender.heard('action_ack').at(-1)?.success) counts.applied++;
            expect(sender.frames.length).toBeGreaterThan(heard);
          }
          expect(Journal.open(room.table.store, GAMES).state).toEqual(room.table.state);
          expect(room.onlooker.room).toEqual(room.table.phone('Onlooker').room);
        },
      ),
      { seed: 1, numRuns: 50 },
    );
    expect(Math.min(counts.refused, counts.applied)).toBeGreaterThan(20);
  });
});
