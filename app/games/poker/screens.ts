import './felt.css';

export { default as Display } from './Display.svelte';
export { default as Menu } from './menu/LoadedMenu.svelte';
export { default as Screen } from './Screen.svelte';
export { costOfLeaving } from './seating/cost-of-leaving.ts';

export const howToPlay = [
  'Deal real cards for Texas hold’em. The phones keep the chips, the blinds and the turn.',
  'On your turn, fold, check, call or raise. The table says when to deal the next cards.',
  'At the showdown, the host taps the best hand. Side pots and splits are worked out for you.',
  'A mistake can be undone from the menu, and Settle up says who pays whom.',
];
