<!-- @component Every card at the end, the winners' first. -->
<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import type { NumberView } from '#shared/games/number-bingo/game.ts';
  import { numberRoom } from '../live.ts';
  import PaperCard from '../PaperCard.svelte';
  import { rankedCards } from '../ranked-cards.ts';

  const { result }: { result: NonNullable<NumberView['result']> } = $props();
  const live = numberRoom();
  const show = theShow();
  const called = $derived(live.room.calledNumbers);
  const cards = $derived(rankedCards(result.cards, called));
</script>

<Fit mostRem={1.6}>
  <ul style:--in-a-row={cards.length > 5 ? Math.ceil(cards.length / 2) : cards.length}>
    {#each cards as { id, card, lines } (id)}
      {const hasWon = $derived(result.winnerIds.includes(id))}
      <li class={{ hasWon }}>
        <b>{hasWon ? '🏆 ' : ''}{show.nameOf(id)}</b>
        <div><PaperCard label="{live.nameOf(id)}’s card" {card} {called} {lines} /></div>
      </li>
    {/each}
  </ul>
</Fit>

<style>
  ul {
    display: grid;
    grid-template-columns: repeat(var(--in-a-row), 13.6em);
    justify-content: center;
    gap: 0.5em;
  }

  li {
    padding-bottom: 0.4em;
    border-radius: 0.7em;
    text-align: center;
    white-space: nowrap;
  }

  .hasWon {
    background: var(--gold);
    color: var(--on-gold);
  }

  /* The card's own height, which an old TV works out only after the type has been fitted. */
  div {
    width: 11em;
    height: 12.32em;
    margin-inline: auto;
  }

  @media (orientation: portrait) {
    ul {
      display: flex;
      flex-wrap: wrap;
    }

    li {
      width: 13.6em;
    }
  }
</style>
