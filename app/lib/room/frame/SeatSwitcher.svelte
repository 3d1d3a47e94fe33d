<!-- @component For a device that plays several seats: whose is on screen. -->
<script lang="ts">
  import { namesWithin } from '#app/lib/names/names-within.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const NAME_EMS = 8;

  const live = liveRoom();
  const seats = $derived(Object.keys(live.room.you.seats));
  const names = $derived(
    namesWithin(
      seats.map((id) => live.person(id)?.name ?? ''),
      NAME_EMS,
    ),
  );
</script>

{#if seats.length > 1 && live.room.stage !== 'ended' && !live.hidesSeats}
  <div role="group" aria-label="Playing as" data-strip>
    {#each seats as id, at (id)}
      {const isShort = $derived(names[at] !== live.person(id)?.name)}
      <button
        class="button"
        aria-pressed={id === live.seatId}
        onclick={() => (live.seatId = id)}
        {@attach (button) =>
          void (id === live.seatId && button.scrollIntoView({ block: 'nearest', inline: 'center' }))}
      >
        {#if isShort}<span class="unseen">{live.nameOf(id)}</span>{/if}
        <bdi aria-hidden={isShort}>{names[at]}</bdi>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: 0 0 100%;
    order: 1;
    min-width: 0;
    gap: var(--space-1);
    padding: 2px var(--space-1) var(--space-2);
    overflow-x: auto;
    scrollbar-width: none;
  }

  /* A sideways phone has no row to spare, so it sits in the top bar. */
  @media (orientation: landscape) and (max-height: 32rem) {
    div {
      flex: 2 1 0;
      order: 0;
      padding-block: var(--space-1);
    }
  }

  /* Centred while they fit, and reachable from the first when they scroll. */
  button:first-child {
    margin-inline-start: auto;
  }

  button:last-child {
    margin-inline-end: auto;
  }

  button {
    position: relative;
    flex: none;
    min-height: 36px;
    padding: 0 var(--space-3);
    border-radius: 2rem;
    font-size: var(--text-small);
  }
</style>
