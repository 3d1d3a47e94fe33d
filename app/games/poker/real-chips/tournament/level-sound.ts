import { sound } from '#app/lib/phone/nudge.ts';
import { Remembered } from '#app/lib/phone/preferences.svelte.ts';

const NOTES_HZ = [523, 659, 784, 1047];
const NOTE_SECONDS = 0.3;

export const levelSound = new Remembered('level-sound', true);

/** Longer and louder than the chime for a turn, since it has to carry across a room. */
export const soundLevel = sound(levelSound, (audio) => {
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
});
