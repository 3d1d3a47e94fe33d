<script lang="ts">
  import { gameEntry } from '#app/games/registry.ts';
  import Language from '#app/lib/ui/Language.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import QrCode from '#app/lib/ui/QrCode.svelte';
  import { inviteLink } from '../frame/invite-link.svelte.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import Arrivals from './Arrivals.svelte';
  import Fit from './Fit.svelte';
  import News from './News.svelte';
  import { steerByRemote } from './remote.ts';
  import { startShow } from './show.svelte.ts';
  import Splash from './Splash.svelte';

  const live = liveRoom();
  const game = $derived(live.room.game);
  const link = $derived(inviteLink(live.room.id));
  const isLobby = $derived(live.room.stage === 'lobby');
  const isInviting = $derived(isLobby && !live.room.locked);
  const loading = $derived(
    gameEntry(game)
      .load()
      .then((screens) => screens.loadDisplay()),
  );

  startShow(live);
</script>

<svelte:head><title>{gameEntry(game).name} · Tableside</title></svelte:head>
<svelte:window onkeydown={steerByRemote} />

<main class="display" data-game={game}>
  <header>
    <News />
    <Language look="icon" />
    <div class="room">
      <Fit mostRem={isInviting ? 1.5 : 1}>
        <h1>{gameEntry(game).name}</h1>
        {#if !isInviting}<b>{live.room.id}</b>{/if}
      </Fit>
      {#if !isInviting}<div class="corner"><QrCode {link} /></div>{/if}
    </div>
  </header>
  {#key game}
    <Loaded from={loading}>
      {#snippet children({ default: Display })}
        {#if isLobby}<Arrivals {link} />{:else}<Display />{/if}
      {/snippet}
    </Loaded>
  {/key}
  <Splash />
</main>

<style>
  /* Everything is in rem, so this one size makes it readable across a room. */
  :global(html:has(.display)) {
    font-size: min(3vh, 2.4vw);
  }

  main {
    --avatar: 1.8rem;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    height: 100dvh;
    padding: 1rem 1.4rem;
    overflow: hidden;
    background: var(--material, var(--ground));
    color: var(--on-material, var(--ink));
  }

  header {
    display: flex;
    flex: none;
    align-items: center;
    order: 1;
    gap: 0.8rem;
    margin-top: auto;
  }

  .room {
    display: flex;
    gap: 0.7rem;
    flex: none;
    width: 13rem;
    height: 3.8rem;
    text-align: right;
  }

  h1 {
    font-size: 1em;
  }

  b {
    font:
      800 1.8em ui-monospace,
      monospace;
    letter-spacing: 0.08em;
  }

  .corner {
    flex: none;
    width: 3.8rem;
  }
</style>
