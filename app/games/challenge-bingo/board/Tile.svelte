<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { fitText } from './fit-text.ts';
  import { longPress } from './long-press.ts';
  import type { Square } from '../squares.ts';

  interface Props extends Square {
    /** `number` is a tile too small for its text, and `row` is that text in a list. */
    look: 'text' | 'number' | 'row';
    place: number;
    ontap: () => void;
    onhold: () => void;
  }

  const props: Props = $props();
  // Derived one by one, so that a tap on one tile does not measure and redraw the other 24.
  const { challenge, marked, pending, look, place, ontap, onhold } = $derived(props);
  let box = $state.raw<DOMRectReadOnly>();
  const fit = $derived(look === 'text' && box ? fitText(challenge, box.width, box.height) : undefined);
</script>

<button
  class={[look, { pending }]}
  aria-pressed={marked}
  aria-label={look === 'number' ? `${place + 1}: ${challenge}` : undefined}
  bind:contentRect={box}
  onclick={ontap}
  {@attach longPress(() => onhold())}
>
  {#if look !== 'text'}<b aria-hidden={look === 'row'}>{place + 1}</b>{/if}
  {#if look !== 'number'}<span dir="auto" style={fit}>{challenge}</span>{/if}
  {#if marked && look !== 'number'}<i><Icon name="check" /></i>{/if}
</button>

<style>
  button {
    position: relative;
    display: grid;
    place-items: center;
    border-radius: var(--radius-small);
    background: var(--tile);
    box-shadow:
      inset 0 -3px 0 var(--tile-edge),
      0 1px 2px #0007;
    color: var(--on-tile);
    font-weight: 600;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }

  button:focus-visible {
    z-index: 1;
    outline-color: #fff;
    outline-offset: 0;
  }

  [aria-pressed='true'] {
    background: var(--stamp);
    box-shadow: inset 0 0 0 2px #fff6e4c0;
    color: #fff;
    animation: stamp var(--quick) ease-in;
  }

  .pending::after {
    content: '';
    position: absolute;
    inset: 3px;
    border: 2px dashed;
    border-radius: 5px;
    opacity: 0.6;
  }

  .text {
    contain: size;
    padding: 1px 2px 3px;
  }

  .text span {
    display: -webkit-box;
    overflow: hidden;
    font-size: 10px;
    -webkit-box-orient: vertical;
  }

  i {
    --icon: 13px;
    position: absolute;
    top: -3px;
    right: -3px;
    display: grid;
    padding: 2px;
    border-radius: 50%;
    background: #fff6e4;
    color: var(--stamp-edge);
  }

  .row {
    display: flex;
    gap: var(--space-3);
    width: 100%;
    min-height: 56px;
    padding: var(--space-2) var(--space-3);
    font-size: 1.5rem;
    line-height: 1.15;
    text-align: start;
  }

  .row b {
    flex: none;
    min-width: 1.2em;
    font-size: 1rem;
  }

  .row i {
    --icon: 22px;
    position: static;
    margin-left: auto;
  }

  @keyframes stamp {
    from {
      scale: 1.22;
      rotate: -5deg;
    }
  }
</style>
