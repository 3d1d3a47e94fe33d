import { turnSound } from './preferences.svelte.ts';
import { onEveryTap } from './taps.ts';

/** A sound that had to wait longer than this for sound to be allowed is no longer news. */
const STALE_MS = 1000;

let context: AudioContext | undefined;

async function startAudio(): Promise<AudioContext> {
  context ??= new AudioContext();
  if (context.state !== 'running') await context.resume();
  return context;
}

/** Gives a function that plays the sound, if its setting is on. */
export function sound(setting: { value: boolean }, play: (audio: AudioContext) => void): () => void {
  // Not only the first tap: an iPhone also stops the audio for a call or a locked screen.
  onEveryTap(() => setting.value && void startAudio().catch(() => undefined));
  return () => {
    if (!setting.value) return;
    const askedAt = Date.now();
    startAudio().then(
      (audio) => Date.now() - askedAt < STALE_MS && play(audio),
      () => undefined,
    );
  };
}

export const chime = sound(turnSound, playChime);

function playChime(audio: AudioContext): void {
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
  chime();
}
