import { sound } from '#app/lib/phone/nudge.ts';
import { Remembered } from '#app/lib/phone/preferences.svelte.ts';

const CLICKS = [
  { after: 0, frequency: 2900 },
  { after: 0.06, frequency: 3400 },
  { after: 0.1, frequency: 2600 },
];

export const chipSound = new Remembered('chip-sound', false);

/** A few chips landing on one another. */
export const clatter = sound(chipSound, (audio) => {
  for (const { after, frequency } of CLICKS) {
    const at = audio.currentTime + after;
    const tone = new OscillatorNode(audio, { type: 'triangle', frequency });
    const volume = new GainNode(audio, { gain: 0 });
    volume.gain.setValueAtTime(0.2, at).exponentialRampToValueAtTime(0.001, at + 0.04);
    tone.connect(volume).connect(audio.destination);
    tone.start(at);
    tone.stop(at + 0.05);
  }
});
