<script lang="ts">
  import { mayDeal, pokerRoom } from '../live.ts';
  import ClockStrip from '../tournament/ClockStrip.svelte';
  import Rebuys from '../rebuys/Rebuys.svelte';
  import SeatOffer from '../seating/SeatOffer.svelte';
  import Showdown from '../showdown/Showdown.svelte';
  import Prompt from '../table/Prompt.svelte';
  import Stakes from '../table/Stakes.svelte';
  import Table from '../table/Table.svelte';
  import Dock from './Dock.svelte';

  const live = pokerRoom();
</script>

{#if live.room.phase === 'showdown' && mayDeal(live)}
  {#key JSON.stringify([live.room.handId, live.room.pots])}<Showdown />{/key}
{:else}
  <div class="play">
    <div class="stack grow">
      <ClockStrip />
      <Stakes />
      <Table />
    </div>
    <div class="stack thumb">
      <Rebuys />
      <SeatOffer />
      <Prompt />
      <Dock />
    </div>
  </div>
{/if}

<style>
  .play {
    --gap: var(--space-1);
    container: play / inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    padding: 0 var(--space-2) var(--space-1);
  }

  .thumb {
    gap: var(--space-2);
    width: min(100%, var(--column));
    margin-inline: auto;
  }

  @container play (width < 17rem) {
    .thumb {
      order: -1;
    }
  }

  @media (orientation: landscape) and (height < 30rem) {
    .play {
      flex-direction: row;
      gap: var(--space-3);
    }

    .thumb {
      justify-content: end;
      width: clamp(13rem, 32%, 18rem);
      font-size: 0.875rem;
    }
  }
</style>
