import { goto } from '$app/navigation';
import { stopResuming } from '#app/lib/phone/identity.ts';

let isMeant = false;

export function isGoingHome(): boolean {
  return isMeant;
}

/** Leaves the room's screen, without being asked again unless taps are waiting. The seat is kept. */
export async function goHome(): Promise<void> {
  const path = location.pathname;
  isMeant = true;
  await goto('/', { replaceState: true });
  isMeant = false;
  // The leave guard may have stepped in.
  if (location.pathname !== path) stopResuming(path);
}
