<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import Grid from '../../bingo/Grid.svelte';
  import { challengeRoom, largeText } from '../live.ts';
  import { setMark, type Square } from '../squares.ts';
  import Tile from './Tile.svelte';

  const { squares }: { squares: Square[] } = $props();
  const live = challengeRoom();
  let held = $state<number | null>(null);

  function toggle(place: number): void {
    setMark(live, place, !squares[place]?.marked);
    held = null;
  }
</script>

{#snippet tile(place: number, look: 'text' | 'number' | 'row')}
  {const square = $derived(squares[place])}
  {#if square}<Tile
      {...square}
      {look}
      {place}
      ontap={() => toggle(place)}
      onhold={() => (held = place)}
    />{/if}
{/snippet}

<div class={['board', { large: largeText.value }]}>
  <div class="grid">
    <Grid label="Your board">
      {#snippet square(place)}{@render tile(place, largeText.value ? 'number' : 'text')}{/snippet}
    </Grid>
  </div>
  {#if largeText.value}
    <ol aria-label="Your challenges">
      {#each squares, place (place)}<li>{@render tile(place, 'row')}</li>{/each}
    </ol>
  {/if}
</div>

{#if held !== null}
  {const place = $derived(held)}
  <Sheet title="Square {place + 1}" onclose={() => (held = null)}>
    <p class="held" dir="auto">{squares[place]?.challenge}</p>
    <button class="button primary" onclick={() => toggle(place)}>
      {squares[place]?.marked ? 'Unmark' : 'Mark'}
    </button>
  </Sheet>
{/if}

<style>
  .board {
    position: relative;
    height: 100%;
  }

  .grid {
    position: absolute;
    inset: 0;
  }

  .large {
    display: grid;
    grid-template: auto minmax(0, 1fr) / 1fr;
    gap: var(--space-2);
    contain: size;
  }

  .large .grid {
    position: static;
    width: 170px;
    height: 150px;
    margin: auto;
    font-size: 14px;
  }

  @media (orientation: landscape) {
    .large {
      grid-template: minmax(0, 1fr) / auto 1fr;
    }
  }

  ol {
    display: grid;
    grid-auto-rows: max-content;
    gap: 6px;
    padding: var(--space-1);
    overflow-y: auto;
  }

  .held {
    padding: var(--space-5) var(--space-3);
    border-radius: var(--radius);
    background: var(--tile);
    box-shadow: inset 0 -5px 0 var(--tile-edge);
    color: var(--on-tile);
    font-size: var(--text-title);
    font-weight: 700;
    line-height: 1.15;
    text-align: center;
  }
</style>
