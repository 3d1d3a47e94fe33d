import { turnSound } from './preferences.svelte.ts';

let audio: AudioContext | undefined;

/** An iPhone only allows this once it has first been played from a tap. */
export function chime(): void {
  audio ??= new AudioContext();
  void audio.resume();
  const now = audio.currentTime;
  const tone = new OscillatorNode(audio, { frequency: 660 });
  const volume = new GainNode(audio, { gain: 0.25 });
  tone.frequency.setValueAtTime(880, now + 0.1);
  volume.gain.exponentialRampToValueAtTime(0.001, now + 0.5);
  tone.connect(volume).connect(audio.destination);
  tone.start();
  tone.stop(now + 0.5);
}

/** Gets the player to look at their phone. */
export function nudge(): void {
  if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.([60, 40, 60]);
  if (turnSound.value) chime();
}
