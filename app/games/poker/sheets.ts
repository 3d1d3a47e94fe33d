export { default as Menu } from './menu/Menu.svelte';
export { default as NightSheet } from './night/NightSheet.svelte';
export { default as PlayerSheet } from './player/PlayerSheet.svelte';
export { default as RebuySheet } from './rebuys/RebuySheet.svelte';
export { default as ChairSheet } from './seating/ChairSheet.svelte';
export { default as PotsSheet } from './showdown/PotsSheet.svelte';
export { default as UndoSheet } from './undo/UndoSheet.svelte';
