export { default as Call } from './Call.svelte';
export { default as CheckCard } from './CheckCard.svelte';
export { default as Controls } from './Controls.svelte';
export { default as Overview } from './Overview.svelte';
export { default as Prizes } from './Prizes.svelte';
export { default as Speaker } from './Speaker.svelte';
export { default as VoiceToggle } from './VoiceToggle.svelte';
