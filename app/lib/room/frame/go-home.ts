import { goto } from '$app/navigation';
import { stopResuming } from '#app/lib/phone/identity.ts';

let isMeant = false;

export function isGoingHome(): boolean {
  return isMeant;
}

/** Leaves the room's screen without being asked again. The seat is kept. */
export async function goHome(): Promise<void> {
  stopResuming(location.pathname);
  isMeant = true;
  await goto('/', { replaceState: true });
  isMeant = false;
}
