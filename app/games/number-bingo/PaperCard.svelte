<!-- @component A bingo card, as large as its box allows. With `onpick`, its squares are buttons. -->
<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import type { BingoLine } from '#shared/games/bingo/lines.ts';
  import type { Card } from '#shared/games/number-bingo/card.ts';
  import Grid from '../bingo/Grid.svelte';

  interface Props {
    label: string;
    card: Card;
    called?: readonly number[];
    lines?: readonly BingoLine[];
    picked?: number | null;
    canPick?: (number: number | null) => boolean;
    onpick?: (place: number) => void;
  }

  const { label, card, called = [], lines = [], picked = null, canPick, onpick }: Props = $props();
</script>

<div class="paper">
  <div class="letters" role="img" aria-label={plural(lines.length, ['# line', '# lines'])}>
    {#each 'BINGO' as letter, index (letter)}<b class={{ struck: index < lines.length }}>{letter}</b>{/each}
  </div>
  <div class="squares">
    <Grid {label} {lines} role={onpick ? 'group' : 'img'}>
      {#snippet square(place)}
        {const number = $derived(card[place] ?? null)}
        {const isCalled = $derived(number !== null && called.includes(number))}
        {#if onpick}
          <button
            class={['square', { called: isCalled, picked: number !== null && number === picked }]}
            aria-pressed={isCalled}
            aria-label={number === null ? `Empty square ${place + 1}` : undefined}
            disabled={!canPick?.(number)}
            onclick={() => onpick(place)}
          >
            {number}
          </button>
        {:else}
          <span class={['square', { called: isCalled }]}>{number}</span>
        {/if}
      {/snippet}
    </Grid>
  </div>
</div>

<style>
  .paper {
    --grid-gap: 0px;
    --line-width: 0.07;
    container-type: inline-size;
    width: 100%;
    border-radius: 3% / 2.6%;
    background: var(--paper);
    box-shadow:
      0 0 0 1px var(--rule),
      0 3px 10px #0004;
    color: var(--on-paper);
  }

  .letters {
    display: grid;
    grid-template-columns: repeat(5, 1fr);
    align-items: center;
    height: 14cqw;
    padding-inline: 2cqw;
    color: var(--dauber);
    font-size: 10cqw;
    line-height: 1;
    text-align: center;
  }

  b {
    position: relative;
    font-weight: 900;
  }

  .struck::after {
    content: '';
    position: absolute;
    inset: 43% 14%;
    border-radius: 1cqw;
    background: var(--on-paper);
    rotate: -32deg;
    animation: daub var(--slow) ease-out;
  }

  .squares {
    height: 98cqw;
    padding: 0 2cqw 2cqw;
  }

  .square {
    position: relative;
    isolation: isolate;
    display: grid;
    place-items: center;
    box-shadow:
      0 0 0 0.5px var(--rule),
      inset 0 0 0 0.5px var(--rule);
    color: inherit;
    font-size: 8.5cqw;
    font-weight: 800;
    white-space: nowrap;
  }

  .square:focus-visible {
    z-index: 1;
    outline-color: #1a5fd0;
    outline-offset: -3px;
  }

  .called {
    color: #fff;
  }

  .called::before,
  .picked::before {
    content: '';
    position: absolute;
    inset: 8%;
    z-index: -1;
    border-radius: 52% 48% 47% 53% / 48% 54% 46% 52%;
    background: var(--dauber);
  }

  button::before {
    animation: daub var(--quick) ease-out;
  }

  .picked:not(.called)::before {
    border: 0.9cqw dashed var(--dauber);
    background: var(--gold);
  }

  @keyframes daub {
    from {
      scale: 0.3;
    }
  }
</style>
