<script lang="ts">
  import type { Snippet } from 'svelte';
  import AddPlayer from '#app/lib/room/people/AddPlayer.svelte';
  import Alone from '#app/lib/room/frame/Alone.svelte';
  import Invite from '#app/lib/room/frame/Invite.svelte';
  import PersonRow from '#app/lib/room/people/PersonRow.svelte';
  import { removePlayer } from '#app/lib/room/people/remove-player.ts';
  import { plural } from '#app/lib/text/formats.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { MOST_PLAYERS } from '#shared/games/bingo/seating.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { bingoRoom } from './live.ts';

  const LATEST_ARRIVALS = 4;

  interface Props {
    children?: Snippet;
    /** Shown to whoever runs the play. */
    start: Snippet;
    noteOn?: (id: PlayerId) => string | null;
  }

  const { children, start, noteOn }: Props = $props();
  const live = bingoRoom();
  const { seated, waiting, tableSize, you, ownerId, standInId } = $derived(live.room);
  const everyone = $derived([...seated, ...waiting]);
  /** A crowd is shown by me and the latest to arrive. The menu lists everyone. */
  const shown = $derived.by(() => {
    if (everyone.length <= MOST_PLAYERS + 2) return everyone;
    const others = everyone.filter((id) => id !== you.playerId).slice(-LATEST_ARRIVALS);
    return [...everyone.filter((id) => id === you.playerId), ...others];
  });
</script>

<div class="lobby">
  <Invite />
  <section class="card players">
    <h2>Players ({seated.length}{live.isLocal ? '' : `/${tableSize}`})</h2>
    <ul class="list">
      {#each shown as id (id)}
        <li>
          <PersonRow {id} note={noteOn?.(id) ?? null} />
          {#if you.isHost && id !== you.playerId}
            <button
              class="button quiet"
              aria-label="Remove {live.nameOf(id)}"
              onclick={() => removePlayer(live, id)}
            >
              <Icon name="close" />
            </button>
          {/if}
        </li>
      {/each}
      {#if shown.length < everyone.length}
        <li class="hint">{plural(everyone.length - shown.length, ['And # other', 'And # others'])}</li>
      {/if}
    </ul>
    <AddPlayer />
  </section>
  {@render children?.()}
</div>
<footer class="stack">
  <Alone />
  {#if you.runsPlay}
    {@render start()}
  {:else}
    <p class="centred" role="status">Waiting for {live.nameOf(standInId ?? ownerId)} to start</p>
  {/if}
</footer>

<style>
  .lobby {
    display: grid;
    flex: 1;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 19rem), 26rem));
    place-content: start center;
    align-items: start;
    gap: var(--space-3);
    min-height: 8rem;
    padding: var(--space-1) var(--space-3) var(--space-3);
    overflow-y: auto;
  }

  @media (orientation: landscape) {
    .lobby {
      grid-template-columns: repeat(2, minmax(0, 26rem));
    }
  }

  .players {
    display: grid;
    padding-block: var(--space-3) var(--space-1);
  }

  h2 {
    font-size: 1.125rem;
  }

  li button {
    margin-right: calc(-1 * var(--space-3));
  }

  footer {
    gap: var(--space-2);
    width: min(100%, 27.5rem);
    margin-inline: auto;
    padding: 0 var(--space-3) var(--space-1);
  }

  footer p {
    padding-block: var(--space-2);
    font-size: min(var(--text-large), 6vmin);
    font-weight: 800;
  }

  @media (min-width: 64rem) and (min-height: 36rem) {
    .lobby {
      --invite-columns: 1fr;
      grid-template-columns: none;
      grid-auto-columns: minmax(0, 26rem);
      grid-auto-flow: column;
      gap: var(--space-5);
      padding: max(var(--space-1), 12vh - 5rem) var(--space-5) var(--space-3);
    }
  }
</style>
