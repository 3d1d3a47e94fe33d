import { on } from 'svelte/events';

/** Keeps the screen on, where the phone can, until the returned function is called. */
export function keepAwake(): () => void {
  let lock: Promise<WakeLockSentinel | null> | undefined;
  const request = (): void => {
    if (!document.hidden) lock = navigator.wakeLock?.request().catch(() => null);
  };
  request();
  // Hiding the page releases the lock.
  const stop = on(document, 'visibilitychange', request);
  return () => {
    stop();
    void lock?.then((held) => held?.release());
  };
}
