<!-- @component For a device that plays several seats: whose is on screen. A game may hide it by its class. -->
<script lang="ts">
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const seats = $derived(Object.keys(live.room.you.seats));
</script>

{#if seats.length > 1 && live.room.stage !== 'ended'}
  <div class="seat-switcher" role="group" aria-label="Playing as">
    {#each seats as id (id)}
      <button
        class="button"
        aria-pressed={id === live.seatId}
        onclick={() => (live.seatId = id)}
        {@attach (button) =>
          void (id === live.seatId && button.scrollIntoView({ block: 'nearest', inline: 'center' }))}
      >
        <span class="one-line">{live.nameOf(id)}</span>
      </button>
    {/each}
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    justify-content: safe center;
    gap: var(--space-1);
    padding: 2px var(--space-2) var(--space-1);
    overflow-x: auto;
    scrollbar-width: none;
  }

  button {
    flex: none;
    max-width: 8rem;
    min-height: 36px;
    padding: 0 var(--space-3);
    border-radius: 2rem;
    font-size: var(--text-small);
  }
</style>
