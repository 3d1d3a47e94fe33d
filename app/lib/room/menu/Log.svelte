<script lang="ts">
  import { timeOfDay } from '#app/lib/time-of-day.ts';
  import { History } from '../state/history.svelte.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import Fetching from './Fetching.svelte';

  const live = liveRoom();
  const history = new History(live);
  const entries = $derived(history.entries.filter(({ lines }) => lines.length > 0));

  void history.loadMore();
</script>

{#if entries.length > 0}
  <ol class="card list">
    {#each entries as entry (entry.eventId)}
      {const { at, undone } = $derived(entry)}
      <li class="wraps">
        <span class={['grow', { undone }]}>{live.sayEntry(entry)}</span>
        {#if undone}<span class="tag">Undone</span>{/if}
        <time class="hint">{timeOfDay.format(at)}</time>
      </li>
    {/each}
  </ol>
{/if}
{#if history.isLoading}
  <Fetching />
{:else if history.hasMore}
  <button class="button" onclick={() => history.loadMore()}>Show earlier</button>
{:else if entries.length === 0}
  <p>Nothing has happened yet.</p>
{/if}

<style>
  ol {
    padding-block: var(--space-1);
  }

  li > .grow {
    flex-basis: 9em;
  }

  .undone {
    text-decoration: line-through;
  }

  time {
    white-space: nowrap;
  }
</style>
