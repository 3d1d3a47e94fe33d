import { Remembered } from '#app/lib/phone/preferences.svelte.ts';

/** In pixels. */
export function browserTextSize(): number {
  return parseFloat(getComputedStyle(document.documentElement).fontSize);
}

/** On from the start for someone who has set their browser's text large, since tiles cannot grow with it. */
export const largeText = new Remembered('large-text', browserTextSize() > 20);
