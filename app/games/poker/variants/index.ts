export { default as GameStrip } from './GameStrip.svelte';
export { default as OpenPot } from '../open-pot/OpenPot.svelte';
export { default as PotButtons } from '../open-pot/PotButtons.svelte';
