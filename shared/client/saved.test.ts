import { expect, test } from 'vitest';
import { discardRoom, keysUnder, outboxPrefix, roomKey, save } from './saved.ts';

test('a forgotten room leaves nothing behind, and takes nothing of another', () => {
  const values = new Map();
  const storage = {
    get: (key) => values.get(key) ?? null,
    set: (key, value) => void values.set(key, value),
    remove: (key) => void values.delete(key),
    keys: () => [...values.keys()],
  };
  const keysOf = (code) => [roomKey(code), `${outboxPrefix(code)}stream:1`, `reentries:${code}`];
  for (const key of ['name', ...keysOf('BCDFGH'), ...keysOf('KMNPQR')]) save(storage, key, true);
  discardRoom(storage, 'BCDFGH');
  expect(keysUnder(storage, '')).toEqual(['name', ...keysOf('KMNPQR')]);
});
