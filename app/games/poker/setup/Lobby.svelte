<script lang="ts">
  import AddPlayer from '#app/lib/room/people/AddPlayer.svelte';
  import Alone from '#app/lib/room/frame/Alone.svelte';
  import Invite from '#app/lib/room/frame/Invite.svelte';
  import PersonRow from '#app/lib/room/people/PersonRow.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { loadSheets } from '../on-demand.ts';
  import { chips, stakes, pokerRoom } from '../live.ts';
  import { inUnit } from '../forms/amounts.ts';
  import Rebuys from '../rebuys/Rebuys.svelte';
  import SheetButton from '../menu/SheetButton.svelte';
  import DealButton from '../play/DealButton.svelte';
  import SeatOffer from '../seating/SeatOffer.svelte';
  import { describeBlinds } from '../table/words.ts';

  const live = pokerRoom();
  const { players, settings, blinds, usualBuyIn, buyInMoney, dealerId, tournament, you, isPlain, playing } =
    $derived(live.room);
  const buyIn = $derived(
    buyInMoney === null || stakes()
      ? `Buy-in ${chips(usualBuyIn)}`
      : `Buy-in ${chips(usualBuyIn)} for ${inUnit(buyInMoney, settings.chipValue)}`,
  );
  let tapped = $state<PlayerId | null>(null);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section class="lobby" aria-label="Lobby" tabindex="0">
  <Invite />
  <div class="card">
    {#if live.room.clubName}<p><b><bdi>{live.room.clubName}</bdi></b></p>{/if}
    <h2>Players ({players.length}/{settings.maxSeats})</h2>
    <p class="hint">
      {[
        ...(tournament ? ['Tournament'] : []),
        isPlain ? `Blinds ${describeBlinds(blinds)}` : live.say(playing.title),
        buyIn,
      ].join(' · ')}
    </p>
    <ol class="list">
      {#each players as { id, stack } (id)}
        <li>
          <button class="row grow wraps" aria-haspopup="dialog" onclick={() => (tapped = id)}>
            <PersonRow {id} />
            {#if id === dealerId}<span class="tag">Deals</span>{/if}
            {#if stack !== usualBuyIn}<b>{chips(stack)}</b>{/if}
          </button>
        </li>
      {/each}
    </ol>
    {#if you.runsPlay}
      <div class="list tools">
        <SheetButton label="Seat order and dealer" load={() => import('../seating/SeatsSheet.svelte')} />
        {#if you.isHost}
          <SheetButton label="Games" load={() => import('../variants/GamesSheet.svelte')} />
          <SheetButton label="Table settings" load={() => import('./SettingsSheet.svelte')} />
        {/if}
      </div>
    {/if}
    <AddPlayer />
  </div>
</section>
<footer class="stack">
  <Alone />
  <Rebuys />
  <SeatOffer />
  <div class="deal"><DealButton /></div>
</footer>
{#if tapped}
  {const playerId = $derived(tapped)}
  <Loaded from={loadSheets()}>
    {#snippet children({ PlayerSheet })}<PlayerSheet {playerId} onclose={() => (tapped = null)} />{/snippet}
  </Loaded>
{/if}

<style>
  .lobby {
    display: grid;
    flex: 1 1 0;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, 18rem), 1fr));
    align-content: start;
    align-items: start;
    gap: var(--space-3);
    width: min(100%, 54rem);
    min-height: 8rem;
    margin-inline: auto;
    padding: var(--space-1) var(--space-3) var(--space-3);
    overflow-y: auto;
  }

  .card {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-block: var(--space-3) var(--space-1);
  }

  h2 {
    font-size: 1.125rem;
  }

  li button {
    text-align: start;

    & > :global(.grow) {
      flex-basis: 7em;
      overflow-wrap: anywhere;
    }
  }

  .tools {
    border-top: 1px solid var(--edge);
  }

  footer {
    gap: var(--space-2);
    width: min(100%, 27.5rem);
    margin-inline: auto;
    padding: 0 var(--space-3) var(--space-1);
  }

  .deal {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 54px;
  }

  @media (min-width: 64rem) and (min-height: 36rem) {
    .lobby {
      --invite-columns: 1fr;
      grid-template-columns: 26rem 1fr;
      gap: var(--space-5);
      width: 62rem;
      padding-top: max(var(--space-1), 12vh - 5rem);
    }
  }
</style>
