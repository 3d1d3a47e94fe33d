<script lang="ts">
  import { onMount } from 'svelte';
  import { roomsWithTaps } from '#app/lib/phone/recent.ts';
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Install from '#app/lib/ui/Install.svelte';
  import Language from '#app/lib/ui/Language.svelte';
  import JoinWithCode from './JoinWithCode.svelte';
  import OpenFile from './OpenFile.svelte';
  import RecentRooms from './RecentRooms.svelte';
  import Wordmark from './Wordmark.svelte';

  // Taps may be left from before the app was last closed. If this cannot load, they wait for the next visit.
  onMount(() => {
    for (const code of roomsWithTaps()) {
      import('#app/lib/room/state/waiting-taps.ts').then(
        ({ sendWaitingTaps }) => sendWaitingTaps(code),
        () => undefined,
      );
    }
  });
</script>

<main class="stack">
  <header class="stack">
    <Wordmark />
    <p>Bingo boards and poker chips, for game night at a real table. <b>Free, with no account.</b></p>
  </header>
  <div class="stack start">
    {#if updates.ready}
      <button class="button" onclick={() => updates.apply()}>A new version is ready. Update</button>
    {/if}
    <JoinWithCode />
    <a class="button primary" href="/create">Create Game</a>
  </div>
  <RecentRooms />
  <!-- Someone with a code need not wait for this, and can do without it. -->
  <section class="stack games">
    {#await import('./home/TryGames.svelte').catch(() => null) then games}
      {#if games}<games.default />{/if}
    {/await}
  </section>
  <div class="extras">
    <a class="button quiet" href="/play"><Icon name="phone" />Play on this device</a>
    <a class="button quiet" href="/lists"><Icon name="menu" />Bingo lists</a>
    <a class="button quiet" href="/cards">Bingo cards</a>
    <OpenFile />
    <Install />
    <Language look="button" />
  </div>
</main>

<style>
  main {
    max-width: var(--column);
    margin-inline: auto;
    padding: env(safe-area-inset-top) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  }

  header {
    gap: var(--space-2);
    padding-top: var(--space-4);
    text-align: center;
  }

  header p {
    color: var(--soft-ink);
    text-wrap: balance;
  }

  header b {
    display: block;
    color: var(--ink);
  }

  /* Its place is kept while it loads, so that the links beneath do not move under a finger. */
  .games {
    min-height: 26rem;
    margin-top: var(--space-2);
  }

  .extras {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
  }

  @media (min-width: 56rem) {
    main {
      display: grid;
      grid-template-columns: minmax(0, 1fr) minmax(0, 24rem);
      align-items: center;
      gap: max(var(--space-3), 10vh - 3.75rem) 3rem;
      max-width: 72rem;
      padding: max(var(--space-4), 28vh - 11rem) var(--space-5) 0;
    }

    header {
      --wordmark: 4rem;
      padding: 0;
      font-size: 1.375rem;
      text-align: start;
    }

    main > :global(:nth-child(n + 3)) {
      grid-column: 1 / -1;
    }

    .games {
      min-height: calc(9.5rem + clamp(168px, 26.4vh, 240px));
    }
  }
</style>
