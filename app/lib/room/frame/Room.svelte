<!-- @component The frame round every game: the top bar, and all that is the same whatever is played. -->
<script lang="ts" module>
  const loadBanners = alongside(() => import('./Banners.svelte'));
</script>

<script lang="ts">
  import type { Snippet } from 'svelte';
  import { gameEntry } from '#app/games/registry.ts';
  import { alongside, atLeisure, once } from '#app/lib/loading.ts';
  import { keepAwake } from '#app/lib/phone/awake.ts';
  import { keepStorage } from '#app/lib/phone/keep-storage.ts';
  import { nudge } from '#app/lib/phone/nudge.ts';
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import Confirm from '#app/lib/ui/Confirm.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { holdsScreens } from '#app/lib/ui/tap-guard.ts';
  import StandIn from '../people/StandIn.svelte';
  import Invite from './Invite.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import { toastNotices } from './notices.svelte.ts';
  import SeatSwitcher from './SeatSwitcher.svelte';

  interface Props {
    /** A watcher wants to play after all. */
    onjoin?: () => void;
    /** These go in the top bar, and above the game. */
    action?: Snippet;
    banner?: Snippet;
  }

  const { onjoin, action, banner }: Props = $props();
  const live = liveRoom();
  const isOnline = !live.isLocal && !live.isPractice;
  const game = $derived(live.room.game);
  const stage = $derived(live.room.stage);
  const title = $derived(`${live.game.name} · Tableside`);
  const hasSeat = $derived(live.seatId !== null);
  const staysAwake = $derived(stage === 'playing' || stage === 'between');
  const isHostAway = $derived(!live.refusal && Boolean(live.room.nextStandIn ?? live.room.standInId));
  let sheet = $state<'invite' | 'menu' | null>(null);

  const loadMenu = once(() => import('../menu/Menu.svelte'));
  // In case the wifi drops before they are wanted.
  atLeisure(loadMenu);
  atLeisure(() => import('#app/routes/Home.svelte'));

  toastNotices(live);
  // Firefox asks the player about this, so it waits until there is something to lose.
  $effect(() => void (hasSeat && stage === 'between' && !live.isPractice && keepStorage()));
  $effect(() => (staysAwake ? keepAwake() : undefined));
  $effect(() => void (live.seatOnTurn && !live.isLocal && nudge()));
</script>

<svelte:head>
  <title>{live.seatOnTurn ? `Your turn! · ${title}` : title}</title>
</svelte:head>

<div class="room" data-game={game}>
  <header class="row">
    <a class="button quiet" href="/" aria-label="Home"><Icon name="back" /></a>
    <div class="grow title">
      <h1 class={{ unseen: isHostAway }}>
        {live.isPractice ? 'Practice' : gameEntry(game).name}
      </h1>
      {#if isHostAway}<StandIn />{/if}
    </div>
    <SeatSwitcher />
    {@render action?.()}
    {#if isOnline && !live.refusal}
      <button class="button quiet" aria-label="Show QR code" onclick={() => (sheet = 'invite')}>
        <Icon name="qr" />
      </button>
    {/if}
    {#if !live.refusal}
      <button class="button quiet" aria-label="Menu" onclick={() => (sheet = 'menu')}>
        <Icon name="menu" />
      </button>
    {/if}
  </header>
  <main {@attach holdsScreens}>
    {#if updates.ready && stage !== 'playing'}
      <button class="button offer" onclick={() => updates.apply()}>A new version is ready. Update</button>
    {/if}
    {#if live.refusal}
      <p class="card gone" role="alert">
        <b>{live.explain(live.refusal)}</b> Only this phone’s copy of the result is left.
      </p>
    {:else if !hasSeat}
      <button class="button offer" onclick={onjoin}>
        {stage === 'ended' && !live.room.you.playerId
          ? 'Played tonight? Get your seat'
          : 'You are watching. Join in'}
      </button>
    {/if}
    <Loaded from={loadBanners()}>
      {#snippet children({ default: Banners })}<Banners {isOnline} />{/snippet}
    </Loaded>
    {@render banner?.()}
    {#key game}
      <Loaded from={gameEntry(game).load()}>
        {#snippet children(screens)}
          <screens.Screen />
          {#if sheet === 'menu'}
            <Loaded from={loadMenu()}>
              {#snippet children({ default: Menu })}<Menu
                  {screens}
                  onclose={() => (sheet = null)}
                />{/snippet}
            </Loaded>
          {/if}
        {/snippet}
      </Loaded>
    {/key}
    {#if sheet === 'invite'}
      <Sheet title="Invite a friend" onclose={() => (sheet = null)}><Invite large /></Sheet>
    {/if}
    <Confirm />
  </main>
</div>

<style>
  .room {
    display: flex;
    flex-direction: column;
    height: 100dvh;
    padding: env(safe-area-inset-top) env(safe-area-inset-right) 0 env(safe-area-inset-left);
    background: var(--material, var(--ground));
    color: var(--on-material, var(--ink));
  }

  header {
    flex-wrap: wrap;
    gap: 0;
    padding-inline: var(--space-1);
  }

  h1 {
    font-size: min(1.0625rem, 5.5vw);
  }

  /* The connection's bar takes the title's place. */
  :global(body:has(.connection)) .title {
    opacity: 0;
  }

  /* A game fills this, and it scrolls only when the game cannot fit. */
  main {
    position: relative;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    min-height: 0;
    padding-bottom: max(var(--space-2), env(safe-area-inset-bottom));
    overflow: hidden auto;
  }

  .title {
    flex-basis: 0;
  }

  .gone {
    margin-inline: var(--space-4);
  }

  main > :global(.offer) {
    max-width: calc(100% - 2 * var(--space-2));
    flex: none;
    align-self: center;
    font-size: var(--text-small);
  }
</style>
