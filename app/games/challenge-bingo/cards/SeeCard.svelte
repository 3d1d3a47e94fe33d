<!-- @component Any card of a set, by the two numbers that are printed on it. -->
<script lang="ts">
  import { number } from '#app/lib/text/formats.ts';
  import { MOST_CARDS, readSeed } from '#shared/games/challenge-bingo/cards.ts';
  import Board from '../board/Board.svelte';
  import CardNumber from './CardNumber.svelte';
  import type { Setup } from './read-link.ts';
  import { cardsOf, isBetween, squaresOn } from './setup.ts';

  const { setup, onseed }: { setup: Setup; onseed: (seed: string) => void } = $props();
  const cards = $derived(cardsOf(setup));
  let cardNumber = $state<number | null>(1);
  let typedSeed = $derived(setup.seed);

  function typeSeed(typed: string): void {
    typedSeed = typed;
    const seed = readSeed(typed);
    if (seed) onseed(seed);
  }
</script>

<div class="row numbers">
  <CardNumber max={cards.count} bind:value={cardNumber} />
  <label class="field grow">
    Set number
    <input class="input" inputmode="numeric" autocomplete="off" bind:value={() => typedSeed, typeSeed} />
  </label>
</div>
<div class="table">
  {#if !readSeed(typedSeed)}
    <p role="status">Type the five digits that follow “Set” on a card, or any five for a new set.</p>
  {:else if isBetween(cardNumber, 1, cards.count)}
    <Board
      squares={squaresOn(cards, cardNumber)}
      label="Card {cardNumber}"
      balls={setup.source === 'balls'}
    />
  {:else}
    <p role="status">Type a card number from 1 to {number(cards.count)}.</p>
  {/if}
</div>
{#if cards.count < MOST_CARDS}
  <p class="hint">This list is short, so it makes {number(cards.count)} different cards.</p>
{/if}

<style>
  .numbers {
    align-items: flex-end;
    gap: var(--space-3);
  }

  .table {
    height: 430px;
    margin-inline: calc(-1 * var(--space-4));
    padding: var(--space-2) var(--space-1);
    background: var(--material);
    color: var(--on-material);
  }

  .table p {
    padding: var(--space-5);
    text-align: center;
  }
</style>
