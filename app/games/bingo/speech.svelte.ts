import { language } from '#app/lib/text/formats.ts';
import { untrack } from 'svelte';
import { onEveryTap } from '#app/lib/phone/taps.ts';

export const canSpeak = 'speechSynthesis' in window;

/** The browser picks a voice to match. It has the phone's own accent, if the phone speaks this language. */
const accent =
  navigator.languages.find((tag) => tag.startsWith(`${language}-`)) ?? document.documentElement.lang;

export function speak(words: string): void {
  if (canSpeak) speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { lang: accent }));
}

let hasSpoken = false;

/** Saying nothing from a tap lets an iPhone speak later. The end of a scroll looks like a tap, and is ignored. */
function allowSpeech(): void {
  if (!canSpeak || hasSpoken) return;
  const silence = new SpeechSynthesisUtterance('');
  silence.onend = () => (hasSpoken = true);
  speechSynthesis.speak(silence);
}

/** Says each new call aloud, while this device is to speak. */
export function speakCalls(lastCall: () => string | undefined, isOn: () => boolean): void {
  const call = $derived(lastCall());
  let spoken = untrack(() => call);
  $effect(() => onEveryTap(() => isOn() && allowSpeech()));
  $effect(() => {
    if (call !== undefined && call !== spoken && isOn()) speak(call);
    spoken = call;
  });
}
