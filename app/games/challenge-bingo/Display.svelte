<script lang="ts">
  import Confetti from '../bingo/Confetti.svelte';
  import { headline } from '../bingo/headline.ts';
  import { challengeRoom } from './live.ts';
  import Progress from './Progress.svelte';
  import WinningFive from './WinningFive.svelte';

  const live = challengeRoom();
  const result = $derived(live.room.result);
</script>

<div class={['stack', { crowded: (result?.winnerIds.length ?? 0) > 1 }]}>
  {#if result}
    <h2>{headline(live, result.winnerIds)}</h2>
    <div class="winners">
      {#each Object.entries(result.boards).filter( ([id]) => result.winnerIds.includes(id) ) as [id, board] (id)}
        <div class="card"><WinningFive name={live.nameOf(id)} {board} won /></div>
      {/each}
    </div>
    <Confetti />
  {:else}
    <h2>Who is closest</h2>
    <div class="progress"><Progress /></div>
  {/if}
</div>

<style>
  .stack {
    flex: 1;
    justify-content: center;
    gap: 1.5rem;
  }

  h2 {
    font-size: 3rem;
    text-align: center;
  }

  .winners {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.8rem;
    font-size: 1.9rem;
  }

  .crowded .winners {
    font-size: 0.85rem;
  }

  .card {
    width: 26em;
    padding: 0.8em;
  }

  .progress {
    --player-width: 7.5em;
    font-size: 2.2rem;
  }
</style>
