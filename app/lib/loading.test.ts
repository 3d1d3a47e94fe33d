import { afterEach, expect, test, vi } from 'vitest';
import { atLeisure } from './loading.ts';

afterEach(() => {
  vi.useRealTimers();
  vi.unstubAllGlobals();
});

test.each([
  ['no service worker', undefined, 1],
  ['one that is still installing', { controller: null }, 1],
  ['the app in the cache', { controller: {} }, 0],
])('a load at leisure waits only for the cache: %s', (_, serviceWorker, startedAtOnce) => {
  vi.useFakeTimers();
  vi.stubGlobal('navigator', { serviceWorker });
  const load = vi.fn(() => Promise.reject(new Error('The wifi dropped')));
  atLeisure(load);
  expect(load).toHaveBeenCalledTimes(startedAtOnce);
  vi.runAllTimers();
  expect(load).toHaveBeenCalledOnce();
});
