import { on } from 'svelte/events';

/**
 * Runs `task` inside every tap and key press, until the returned function is called. WebKit allows a wake
 * lock, sound and speech only once each has been asked for from one, and forgets at every reload.
 */
export function onEveryTap(task: () => void): () => void {
  // An iPhone sends no click for a tap on plain text.
  const stops = ['click', 'touchend', 'keydown'].map((type) => on(window, type, task, { capture: true }));
  return () => stops.forEach((stop) => stop());
}
