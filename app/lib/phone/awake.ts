import { on } from 'svelte/events';
import { onEveryTap } from './taps.ts';

/** Keeps the screen on, where the phone can, until the returned function is called. */
export function keepAwake(): () => void {
  let lock: WakeLockSentinel | undefined;
  let isWanted = true;
  const isHeld = (): boolean => lock?.released === false;

  async function request(): Promise<void> {
    if (document.hidden || isHeld()) return;
    const granted = await navigator.wakeLock?.request().catch(() => undefined);
    // One tap can ask twice, and the answer can come after the game has ended.
    if (isWanted && !isHeld()) lock = granted;
    else await granted?.release();
  }

  void request();
  // Hiding the page releases the lock.
  const stops = [on(document, 'visibilitychange', request), onEveryTap(request)];
  return () => {
    isWanted = false;
    for (const stop of stops) stop();
    void lock?.release();
  };
}
