import { afterEach, beforeEach, expect, test, vi } from 'vitest';
import { CueQueue } from './cues.ts';

beforeEach(() => void vi.useFakeTimers({ now: 0 }));
afterEach(() => void vi.useRealTimers());

const mark = (title) => ({ title });
const WIN = { title: 'win', look: 'win', cutsIn: true };

test.each([
  ['one cue', { 0: [mark('a')] }, '0 a, 2600 none'],
  ['a second hurries the first', { 0: [mark('a')], 100: [mark('b')] }, '0 a, 1200 b, 3800 none'],
  ['a late second takes over', { 0: [mark('a')], 2000: [mark('b')] }, '0 a, 2000 b, 4600 none'],
  ['a burst', { 0: [...'abcdefgh'].map(mark) }, '0 a, 1200 f, 2400 g, 3600 h, 6200 none'],
  ['a win', { 0: [mark('a'), mark('b')], 100: [WIN, mark('c')] }, '0 a, 100 win, 3100 c, 5700 none'],
  ['an undo', { 0: [WIN, mark('a')], 500: [{ cutsIn: true }] }, '0 win, 500 edge, 1700 none'],
])('%s', (_, arrivals, expected) => {
  const shown = [];
  const queue = new CueQueue((cue) => shown.push(`${Date.now()} ${cue ? (cue.title ?? 'edge') : 'none'}`));
  for (const [at, cues] of Object.entries(arrivals))
    setTimeout(() => cues.forEach((cue) => queue.add(cue)), Number(at));
  vi.runAllTimers();
  expect(shown.join(', ')).toBe(expected);
});
