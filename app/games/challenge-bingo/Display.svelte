<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Confetti from '../bingo/Confetti.svelte';
  import { headline } from '../bingo/headline.ts';
  import BestSquares from './BestSquares.svelte';
  import { challengeRoom, isHosted } from './live.ts';
  import { loadParty } from './load-party.ts';
  import { isReadable } from './packs/translate.svelte.ts';
  import { endingNote, winnersIn } from './prizes.ts';
  import Progress from './Progress.svelte';

  const live = challengeRoom();
  const { result, prize } = $derived(live.room);
</script>

{#if !isReadable(live.room.pack)}
  <!-- The pack's words are on their way. -->
{:else if isHosted(live) || prize}
  <Loaded from={loadParty()}>{#snippet children({ PartyDisplay })}<PartyDisplay />{/snippet}</Loaded>
{:else}
  <div class={['stack', { crowded: (result?.winnerIds.length ?? 0) > 1 }]}>
    {#if result}
      <h2>{headline(winnersIn(live, result))}</h2>
      {#if !result.byLine}<p class="centred">{endingNote(live, result)}</p>{/if}
      <div class="winners">
        {#each Object.entries(result.boards).filter( ([id]) => result.winnerIds.includes(id) ) as [id, board] (id)}
          <div class="card">
            {#if result.winnerIds.length > 1}<h3>{live.nameOf(id)}</h3>{/if}
            <BestSquares name={live.nameOf(id)} {board} />
          </div>
        {/each}
      </div>
      {#if result.winnerIds.length > 0}<Confetti />{/if}
    {:else}
      <h2>Who is closest</h2>
      <div class="progress"><Progress /></div>
    {/if}
  </div>
{/if}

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
