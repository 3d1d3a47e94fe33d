<script lang="ts">
  import { onMount } from 'svelte';
  import { roomsWithTaps } from '#app/lib/phone/recent.ts';
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Install from '#app/lib/ui/Install.svelte';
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
  <header class="stack grow centred">
    <Wordmark />
    <p>Bingo boards and poker chips, for game night at a real table.</p>
  </header>
  {#if updates.ready}
    <button class="button" onclick={() => updates.apply()}>A new version is ready. Update</button>
  {/if}
  <JoinWithCode />
  <a class="button primary" href="/create">Create Game</a>
  <div class="extras">
    <a class="button quiet" href="/play"><Icon name="phone" />Play on this device</a>
    <a class="button quiet" href="/lists"><Icon name="menu" />Bingo lists</a>
    <a class="button quiet" href="/cards">Bingo cards</a>
    <OpenFile />
    <Install />
  </div>
  <RecentRooms />
</main>

<style>
  main {
    max-width: var(--column);
    min-height: 100dvh;
    margin-inline: auto;
    padding: env(safe-area-inset-top) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  }

  header {
    justify-content: center;
    gap: var(--space-4);
    padding-block: var(--space-5);
  }

  header p {
    color: var(--soft-ink);
    font-size: 1.125rem;
    text-wrap: balance;
  }

  .extras {
    display: flex;
    flex-wrap: wrap;
    justify-content: space-evenly;
  }
</style>
