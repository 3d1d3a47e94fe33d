<script lang="ts">
  import type { NumberView } from '#shared/games/number-bingo/game.ts';
  import { numberRoom } from './live.ts';
  import Named from './Named.svelte';
  import PaperCard from './PaperCard.svelte';
  import { rankedCards } from './ranked-cards.ts';

  const { result }: { result: NonNullable<NumberView['result']> } = $props();
  const live = numberRoom();
  const called = $derived(live.room.calledNumbers);
  const cards = $derived(rankedCards(result.cards, called));
</script>

<ul>
  {#each cards as { id, card, lines } (id)}
    <li>
      <b><Named {id} sentence={(name) => (result.winnerIds.includes(id) ? `🏆 ${name}` : name)} /></b>
      <PaperCard label="{live.nameOf(id)}’s card" {card} {called} {lines} />
    </li>
  {/each}
</ul>

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.75rem;
  }

  li {
    width: var(--card-width, min(50% - 0.4rem, 11rem));
    text-align: center;
  }

  b {
    display: block;
    margin-bottom: 0.2em;
  }
</style>
