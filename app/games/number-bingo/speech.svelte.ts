import { untrack } from 'svelte';
import { onEveryTap } from '#app/lib/phone/taps.ts';
import { spokenCalls, type NumberRoom } from './live.ts';

export const canSpeak = 'speechSynthesis' in window;

export function say(words: string): void {
  if (canSpeak) speechSynthesis.speak(new SpeechSynthesisUtterance(words));
}

let hasSpoken = false;

/** Saying nothing from a tap lets an iPhone speak later. The end of a scroll looks like a tap, and is ignored. */
function allowSpeech(): void {
  if (!canSpeak || hasSpoken || !spokenCalls.value) return;
  const silence = new SpeechSynthesisUtterance('');
  silence.onend = () => (hasSpoken = true);
  speechSynthesis.speak(silence);
}

/** Says each new call aloud, if this device has been asked to. */
export function speakCalls(live: NumberRoom): void {
  const number = $derived(live.room.lastCall?.number);
  let spoken = untrack(() => number);
  $effect(() => onEveryTap(allowSpeech));
  $effect(() => {
    if (number !== undefined && number !== spoken && spokenCalls.value) say(String(number));
    spoken = number;
  });
}
