import { once } from './loading.ts';

/** Starts loading at once, for what may be wanted next but must not hold up what is wanted now. */
export function alongside<Value>(load: () => Promise<Value>): () => Promise<Value> {
  const loadOnce = once(load);
  loadOnce().catch(() => undefined);
  return loadOnce;
}
