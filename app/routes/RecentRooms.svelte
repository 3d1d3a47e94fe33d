<script lang="ts">
  import { gameEntry } from '#app/games/registry.ts';
  import { recentRooms } from '#app/lib/phone/recent.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { isolate } from '#shared/protocol/names.ts';

  const FEW = 2;

  const rooms = recentRooms();
  const day = new Intl.DateTimeFormat(undefined, { day: 'numeric', month: 'short' });
  let shown = $state(FEW);
</script>

{#if rooms.length > 0}
  <nav class="card list" aria-label="Recent games">
    {#each rooms.slice(0, shown) as { room, at } (room.id)}
      <a href="/game/{room.id}">
        <img src="/games/{room.game}.svg" alt="" width="36" height="36" />
        <span class="grow">
          <b class="one-line">{gameEntry(room.game).name}{room.stage === 'ended' ? ': result' : ''}</b>
          <span class="hint one-line">
            {day.format(at)} · {room.id} · {room.people.map(({ name }) => isolate(name)).join(', ')}
          </span>
        </span>
        <Icon name="next" />
      </a>
    {/each}
    {#if rooms.length > shown}
      <button onclick={() => (shown = rooms.length)}>
        <b class="grow">Earlier games</b><Icon name="down" />
      </button>
    {/if}
  </nav>
{/if}

<style>
  nav {
    padding-block: var(--space-1);
  }

  a {
    color: inherit;
    text-decoration: none;
  }

  .one-line {
    display: block;
  }
</style>
