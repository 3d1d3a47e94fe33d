<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { clickOnLift } from './click-on-lift.ts';
  import { longPress } from './long-press.ts';
  import type { Square } from './square.ts';

  interface Props {
    square: Square;
    label: string;
    /** `number` is a tile too small for its text, and `row` is that text in a list. */
    look: 'text' | 'number' | 'row';
    isWinning?: boolean;
    /** Without these it is only looked at. */
    taps: { ontap: () => void; onhold: () => void } | null;
    children: Snippet;
  }

  const { square, label, look, isWinning = false, taps, children }: Props = $props();
  const { marked, pending, free, called } = $derived(square);
  const isDue = $derived(called === true && !marked);
  const isEarly = $derived(called === false && marked && !free);
  const classes = $derived([
    'tile',
    look,
    { marked, pending, due: isDue, early: isEarly, winning: isWinning },
  ]);

  function name(): string {
    if (isDue) return `${label}, called`;
    if (isEarly) return `${label}, not called yet`;
    return marked && !taps && !free ? `${label}, marked` : label;
  }
</script>

{#snippet face()}
  {@render children()}
  {#if look !== 'number' && !free && (marked || isDue)}
    <i aria-hidden="true">
      {#if isDue}!{:else if isEarly}?{:else}<Icon name="check" />{/if}
    </i>
  {/if}
{/snippet}

{#if taps}
  <button
    class={classes}
    aria-pressed={marked}
    aria-label={name()}
    disabled={free}
    onclick={() => taps.ontap()}
    {@attach longPress(() => free || taps.onhold())}
    {@attach look !== 'row' && clickOnLift}
  >
    {@render face()}
  </button>
{:else}
  <div class={classes} role="img" aria-label={name()}>{@render face()}</div>
{/if}

<style>
  .tile {
    position: relative;
    display: flex;
    align-items: center;
    justify-content: center;
    border-radius: var(--radius-small);
    background: var(--tile);
    box-shadow:
      inset 0 -3px 0 var(--tile-edge),
      0 1px 2px #0007;
    color: var(--on-tile);
    font-weight: 600;
    text-align: center;
    user-select: none;
    -webkit-user-select: none;
    -webkit-touch-callout: none;
  }

  .tile:focus-visible {
    z-index: 1;
    outline-color: #fff;
    outline-offset: 0;
  }

  .marked {
    background: var(--stamp);
    box-shadow: inset 0 0 0 2px #fff6e4c0;
    color: #fff;
    animation: stamp var(--quick) ease-in;
  }

  .due {
    background: var(--gold);
    box-shadow: inset 0 0 0 2px var(--stamp-edge);
  }

  .early {
    background: #66564a;
    box-shadow: none;
  }

  .winning.marked {
    box-shadow:
      inset 0 0 0 2px var(--gold),
      0 0 0 2px var(--gold);
  }

  .pending::after {
    content: '';
    position: absolute;
    inset: 2px;
    border: 2px dashed;
    border-radius: 6px;
    opacity: 0.6;
  }

  /* So that a mark repaints one tile, and not the board. */
  .text {
    contain: size layout style;
    padding-bottom: 2px;
  }

  i {
    --icon: 12px;
    position: absolute;
    top: -4px;
    right: -3px;
    z-index: 1;
    display: grid;
    place-content: center;
    width: 16px;
    height: 16px;
    border-radius: 50%;
    background: #fff6e4;
    color: var(--stamp-edge);
    font-size: 12px;
    font-style: normal;
    font-weight: 800;
  }

  .row {
    justify-content: flex-start;
    gap: 0;
    width: 100%;
    min-height: 56px;
    padding-block: var(--space-2);
    text-align: start;
  }

  .row i {
    --icon: 18px;
    width: 24px;
    height: 24px;
    font-size: 18px;
  }

  @keyframes stamp {
    from {
      scale: 1.22;
      rotate: -5deg;
    }
  }
</style>
