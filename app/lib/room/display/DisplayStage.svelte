<script lang="ts">
  import { gameEntry } from '#app/games/registry.ts';
  import { namesWithin } from '#app/lib/names/names-within.ts';
  import { plural } from '#app/lib/text/formats.ts';
  import Avatar from '#app/lib/ui/Avatar.svelte';
  import Language from '#app/lib/ui/Language.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import QrCode from '#app/lib/ui/QrCode.svelte';
  import { inviteLink } from '../frame/invite-link.svelte.ts';
  import StandIn from '../people/StandIn.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import { toastNotices } from '../frame/notices.svelte.ts';

  /** As many of the longest names as fit. A party sees its newest, so that each guest sees their own arrive. */
  const NAMES_SHOWN = 12;
  const NAME_EMS = 9;

  const live = liveRoom();
  const game = $derived(live.room.game);
  const link = $derived(inviteLink(live.room.id));
  const isLobby = $derived(live.room.stage === 'lobby');
  const arrived = $derived(live.room.people.filter(({ name, gone }) => name && !gone));
  const newest = $derived(arrived.slice(-NAMES_SHOWN));
  const names = $derived(
    namesWithin(
      newest.map(({ name }) => name),
      NAME_EMS,
    ),
  );

  toastNotices(live);
</script>

<svelte:head><title>{gameEntry(game).name} · Tableside</title></svelte:head>

<main class="display" data-game={game}>
  <header class="row">
    <h1 class="grow">{gameEntry(game).name}</h1>
    <StandIn />
    <Language look="icon" />
    {#if !isLobby}
      <b class="code">{live.room.id}</b>
      <div class="corner"><QrCode {link} /></div>
    {/if}
  </header>
  {#key game}
    <Loaded from={gameEntry(game).load()}>
      {#snippet children(screens)}
        {#if isLobby}
          <div class="lobby">
            <div class="card invite">
              <QrCode {link} />
              <p class="code">{live.room.id}</p>
            </div>
            <div class="stack grow">
              {#if live.room.locked}<h2>This game is locked</h2>{:else}<h2>Scan to join</h2>
                <p>Or enter the code at {new URL(link).host}</p>
              {/if}
              <ul>
                {#each newest as { id, name }, at (id)}
                  <li class="card row">
                    <Avatar {id} {name} away={live.isAway(id)} /><bdi class="one-line">{names[at]}</bdi>
                  </li>
                {/each}
              </ul>
              {#if arrived.length > NAMES_SHOWN}<h3>
                  {plural(arrived.length, ['# person has joined', '# people have joined'])}
                </h3>{/if}
            </div>
          </div>
        {:else}
          <screens.Display />
        {/if}
      {/snippet}
    </Loaded>
  {/key}
</main>

<style>
  /* Everything is in rem, so this one size makes it readable across a room. */
  :global(html:has(.display)) {
    font-size: max(14px, min(3vh, 2.4vw));
  }

  main {
    --avatar: 1.8rem;
    --stand-in-size: 1.1rem;
    display: flex;
    flex-direction: column;
    gap: 0.6rem;
    height: 100dvh;
    padding: 0.6rem 1.4rem 1.2rem;
    overflow: hidden;
    background: var(--material, var(--ground));
    color: var(--on-material, var(--ink));
  }

  header {
    gap: 1rem;
    min-height: 3rem;
  }

  h1 {
    font-size: 1.4rem;
  }

  .code {
    font:
      800 1.6rem ui-monospace,
      monospace;
    letter-spacing: 0.08em;
    white-space: nowrap;
  }

  .corner {
    width: 3.6rem;
  }

  .lobby {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-items: center;
    justify-content: center;
    gap: 3rem;
  }

  .invite {
    width: 21rem;
    padding: 1rem;
    text-align: center;
  }

  .invite .code {
    font-size: 4rem;
  }

  .stack {
    flex-basis: 18rem;
    gap: 0.8rem;
  }

  h2 {
    font-size: 3.4rem;
  }

  h3 {
    font-size: 1.4rem;
  }

  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5rem;
  }

  li {
    max-width: 15rem;
    padding: 0.4rem 0.9rem 0.4rem 0.5rem;
    font-size: 1.2rem;
    font-weight: 700;
  }
</style>
