<!-- @component The oval table, drawn from my seat. It fills its room, and all on it is sized in em. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import Amount from '../chips/Amount.svelte';
  import Chips from '../chips/Chips.svelte';
  import { pokerRoom, wholePot } from '../live.ts';
  import { peopleWithin } from './names.svelte.ts';
  import type { SeatQuestion } from './question.ts';
  import Seat from './Seat.svelte';

  /** The ruler is this many times as high as a name's letters. */
  const RULER_EMS = 10;

  interface Props {
    question?: SeatQuestion | null;
    onseat?: (id: PlayerId) => void;
    onpot?: () => void;
    /** They go in the middle, under the pot. */
    children?: Snippet;
  }

  const { question = null, onseat, onpot, children }: Props = $props();
  const live = pokerRoom();
  const { players, you, handId, streetName } = $derived(live.room);
  const ruler = $state({ width: 0, height: 0 });
  const people = peopleWithin(live, () => (RULER_EMS * ruler.width) / ruler.height || RULER_EMS);

  // A device with several seats keeps the table still as the turn goes round.
  const clockwise = $derived.by(() => {
    const mine = players.findIndex(({ id }) => id === you.playerId);
    return mine < 0 ? players : [...players.slice(mine), ...players.slice(0, mine)];
  });
</script>

<div class={['area', { full: players.length > 8 }]}>
  <div class="space">
    <div class="table">
      <div class="felt"></div>
      <div class="ruler" bind:clientWidth={ruler.width} bind:clientHeight={ruler.height}></div>
      <div class="middle">
        {#if handId}
          <button class="pot" disabled={!onpot} aria-haspopup="dialog" onclick={onpot}>
            <small>{streetName && live.say(streetName)}</small>
            <span class="row">
              <Chips amount={wholePot(live)} sorted /><span class="unseen">Pot</span>
              <Amount amount={wholePot(live)} fits={5} />
            </span>
          </button>
        {/if}
        {@render children?.()}
      </div>
      <ol aria-label="Seats">
        {#each clockwise as player, index (player.id)}
          {const name = $derived(people().find(({ id }) => id === player.id)?.name ?? '')}
          <Seat {player} {name} lap={index / players.length} {question} {onseat} />
        {/each}
      </ol>
    </div>
  </div>
</div>

<style>
  .area {
    position: relative;
    flex: 1;
    min-height: 14rem;
  }

  /* Any lower, and four plates down a side would touch. */
  .full {
    min-height: 16.25rem;
  }

  .space {
    position: absolute;
    inset: 0;
    container-type: size;
    isolation: isolate;
  }

  .table {
    --seat-width: clamp(6.4em, 21cqw, 10em);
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

  /* As wide as the room for a name on a plate. */
  .ruler {
    position: absolute;
    width: calc(var(--seat-width) - 0.8em);
    height: 9.2em;
    visibility: hidden;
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
    min-width: 5em;
    line-height: 1;
  }

  small {
    font-size: 0.85em;
    font-weight: 700;
    letter-spacing: 0.06em;
    text-transform: uppercase;
  }

  .pot .row {
    gap: 0.2em;
    font-size: 1.75em;
  }

  .pot :global(svg) {
    font-size: 0.8em;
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

    .felt,
    .ruler {
      display: none;
    }

    .middle {
      position: static;
    }
  }
</style>
