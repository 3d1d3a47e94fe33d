<!-- @component The oval table, drawn from my seat. It fills its room, and all on it is sized in em. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { pokerRoom, wholePot } from '../live.ts';
  import Amount from './Amount.svelte';
  import Chip from './Chip.svelte';
  import Seat from './Seat.svelte';

  /** `children` go in the middle, under the pot. */
  const { children }: { children?: Snippet } = $props();
  const live = pokerRoom();
  const { players, you, handId } = $derived(live.room);

  // A device with several seats keeps the table still as the turn goes round.
  const clockwise = $derived.by(() => {
    const mine = players.findIndex(({ id }) => id === you.playerId);
    return mine < 0 ? players : [...players.slice(mine), ...players.slice(0, mine)];
  });
</script>

<div class="area">
  <div class="space">
    <div class="table">
      <div class="felt"></div>
      <div class="middle">
        {#if handId}
          <p class="pot">
            <span>Pot</span>
            <span class="row"><Chip /><Amount amount={wholePot(live)} fits={7} /></span>
          </p>
        {/if}
        {@render children?.()}
      </div>
      <ol aria-label="Seats">
        {#each clockwise as player, index (player.id)}<Seat {player} lap={index / players.length} />{/each}
      </ol>
    </div>
  </div>
</div>

<style>
  .area {
    position: relative;
    flex: 1;
    min-height: 15rem;
  }

  .space {
    position: absolute;
    inset: 0;
    container-type: size;
    isolation: isolate;
  }

  .table {
    --seat-width: clamp(6.2em, 19cqw, 10em);
    --seat-height: 2.9em;
    position: relative;
    max-width: 190cqh;
    height: 100cqh;
    margin-inline: auto;
    font-size: clamp(0.72rem, min(3.9cqw, 4cqh), 1.25rem);
    line-height: 1.15;
  }

  .felt {
    position: absolute;
    inset: 1.4em calc(var(--seat-width) * 0.3);
    border: 0.7em solid var(--rail);
    border-radius: 50cqmin;
    background: radial-gradient(closest-side, var(--felt) 40%, var(--felt-edge) 130%);
    box-shadow:
      inset 0 0 1.2em #0007,
      0 0 0 1px #ffffff1f,
      0 0.4em 1em #0007;
    outline: 1px solid #ffffff17;
    outline-offset: -2.2em;
  }

  .middle {
    position: absolute;
    inset: 0;
    display: grid;
    place-content: center;
    justify-items: center;
    gap: 0.3em;
  }

  .pot {
    display: grid;
    justify-items: center;
    font-weight: 600;
    line-height: 1;
  }

  .pot .row {
    gap: 0.2em;
    font-size: 1.75em;
  }

  /* With very large text the seats are a list, and the screen scrolls. */
  @container play (width < 17rem) {
    .space {
      position: static;
      container-type: normal;
    }

    .table {
      max-width: none;
      height: auto;
      font-size: 0.875rem;
    }

    .felt {
      display: none;
    }

    .middle {
      position: static;
    }
  }
</style>
