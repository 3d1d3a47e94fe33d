<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import { pokerRoom } from '../live.ts';
  import BankDisplay from './cash/BankDisplay.svelte';
  import { entrantsOf } from './tournament/entrants.ts';
  import FullClock from './tournament/FullClock.svelte';
  import LevelSound from './tournament/LevelSound.svelte';
  import Wall from './Wall.svelte';

  const live = pokerRoom();
  const { tournament } = $derived(live.room);
  const drawn = $derived(
    entrantsOf(live.room)
      .flatMap(({ playerId, chair, isIn }) => (chair && isIn ? [{ playerId, ...chair }] : []))
      .sort((a, b) => a.table - b.table || a.seat - b.seat)
      .map(({ playerId, table, seat }) => ({ playerId, note: `Table ${table}, seat ${seat}` })),
  );
</script>

{#if !tournament}
  <BankDisplay />
{:else}
  {#if drawn.length > 0 && (!tournament.started || tournament.clock.endsAt === null)}
    <div class="drawn"><Fit mostRem={1.3}><FullClock {tournament} isBrief /></Fit></div>
    <Wall cells={drawn} />
  {:else}
    <div><Fit mostRem={1.4}><FullClock {tournament} /></Fit></div>
  {/if}
  <LevelSound {tournament} />
{/if}

<style>
  div {
    display: flex;
    flex: 1;

    :global(div.clock) {
      font-size: 1em;
    }
  }

  .drawn {
    flex: 0 0 2.4rem;
  }
</style>
