export { default as Coach } from './Coach.svelte';
export { script } from './script.ts';
