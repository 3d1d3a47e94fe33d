import { Remembered } from '#app/lib/phone/preferences.svelte.ts';

const NOTES_HZ = [523, 659, 784, 1047];
const NOTE_SECONDS = 0.3;

export const levelSound = new Remembered('level-sound', true);

let audio: AudioContext | undefined;

// A browser allows sound only from a tap, and an iPhone takes it away again with every lock of the screen.
export function allowSound(): void {
  if (levelSound.value) (audio ??= new AudioContext()).resume().catch(() => undefined);
}

/** Longer and louder than the chime for a turn, since it has to carry across a room. */
export function soundLevel(): void {
  if (!levelSound.value || !audio) return;
  for (const [index, frequency] of NOTES_HZ.entries()) {
    const from = audio.currentTime + index * NOTE_SECONDS;
    const until = from + 3 * NOTE_SECONDS;
    const tone = new OscillatorNode(audio, { frequency, type: 'triangle' });
    const volume = new GainNode(audio);
    volume.gain.setValueAtTime(0.4, from).exponentialRampToValueAtTime(0.001, until);
    tone.connect(volume).connect(audio.destination);
    tone.start(from);
    tone.stop(until);
  }
}
