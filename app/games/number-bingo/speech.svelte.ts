import { untrack } from 'svelte';
import { spokenCalls, type NumberRoom } from './live.ts';

export const canSpeak = 'speechSynthesis' in window;

export function say(words: string): void {
  if (canSpeak) speechSynthesis.speak(new SpeechSynthesisUtterance(words));
}

/** Says each new call aloud, if this device has been asked to. */
export function speakCalls(live: NumberRoom): void {
  const number = $derived(live.room.lastCall?.number);
  let spoken = untrack(() => number);
  $effect(() => {
    if (number !== undefined && number !== spoken && spokenCalls.value) say(String(number));
    spoken = number;
  });
}
