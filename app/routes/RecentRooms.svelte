<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { gameEntry } from '#app/games/registry.ts';
  import { amendVisit, recentRooms } from '#app/lib/phone/recent.ts';
  import { lookIn } from '#app/lib/room/state/look-in.ts';
  import { locale } from '#app/lib/text/formats.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { DAY_MS } from '#shared/protocol/limits.ts';
  import type { RoomView } from '#shared/protocol/view.ts';
  import { isolate } from '#shared/text/formats.ts';

  const FEW = 2;

  let rooms = $state.raw(recentRooms());
  const day = new Intl.DateTimeFormat(locale, { day: 'numeric', month: 'short' });
  let shown = $state(FEW);

  function catchUp({ room, at }: (typeof rooms)[number], now: RoomView | 'deleted'): void {
    amendVisit(room.id, { deleted: now === 'deleted' });
    // The app does not reopen a night that has ended, unless its table has since gone on to something else.
    const isTonights = room.id === rooms[0]?.room.id && Date.now() - at < DAY_MS;
    const hasGoneOn = now !== 'deleted' && room.stage === 'ended' && now.stage !== 'ended';
    if (isTonights && hasGoneOn && room.you.seats[room.you.playerId ?? '']) void goto(`/game/${room.id}`);
    rooms = recentRooms();
  }

  /** Each row looks in on its room once, when it is first shown. */
  const looksIn = (code: string) => (): (() => void) | undefined => {
    const visit = untrack(() => rooms.find(({ room }) => room.id === code));
    return visit && !visit.deleted ? lookIn(code, (now) => catchUp(visit, now)) : undefined;
  };
</script>

{#if rooms.length > 0}
  <nav class="card list" aria-label="Recent games">
    {#each rooms.slice(0, shown) as { room, at, deleted } (room.id)}
      {const code = untrack(() => room.id)}
      <a href="/game/{code}" {@attach looksIn(code)}>
        <img src="/games/{room.game}.svg" alt="" width="36" height="36" />
        <span class="grow">
          <b class="one-line">
            {room.stage === 'ended' ? `${gameEntry(room.game).name}: result` : gameEntry(room.game).name}
          </b>
          <span class="hint one-line">
            {day.format(at)} · {deleted ? 'Deleted' : code} · {room.people
              .map(({ name }) => isolate(name))
              .join(', ')}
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
