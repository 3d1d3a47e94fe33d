import { goto } from '$app/navigation';
import { stopResuming } from '#app/lib/phone/identity.ts';

let isMeant = false;

export function isGoingHome(): boolean {
  return isMeant;
}

export async function withoutAsking(navigate: () => Promise<void>): Promise<void> {
  isMeant = true;
  await navigate();
  isMeant = false;
}

/** Leaves the room's screen, without being asked again unless taps are waiting. The seat is kept. */
export async function goHome(): Promise<void> {
  const path = location.pathname;
  await withoutAsking(() => goto('/', { replaceState: true }));
  // The leave guard may have stepped in.
  if (location.pathname !== path) stopResuming(path);
}
