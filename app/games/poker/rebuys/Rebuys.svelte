<!-- @component Rebuys that wait on this phone: its own players' and, for the host, everyone's requests. -->
<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, pokerRoom } from '../live.ts';
  import { loadSheets } from '../on-demand.ts';
  import { hasPlayed } from '../seating/sit.ts';
  import { actingAs } from './acting-as.ts';

  const live = pokerRoom();
  const { you, players, ledger, ownerId, tournament, handId } = $derived(live.room);
  const asking = $derived(
    players.find(({ id, requestedChips }) => requestedChips > 0 && (you.isHost || id in you.seats)),
  );
  const busted = $derived(
    players.filter(
      ({ id, status, pendingChips, requestedChips }) =>
        status === 'busted' && pendingChips + requestedChips === 0 && you.seats[id]?.mayRebuy,
    ),
  );
  const awaitsRebuys = $derived(
    tournament?.started && !tournament.finished && !handId && ledger.length - tournament.placings.length <= 1,
  );
  let buyer = $state<PlayerId | null>(null);

  function offer(id: PlayerId): string {
    const isMe = id === you.playerId && !live.isLocal;
    if (hasPlayed(live, id)) return isMe ? 'Rebuy' : `Rebuy for ${live.nameOf(id)}`;
    return isMe ? 'Buy in' : `Buy in for ${live.nameOf(id)}`;
  }
</script>

{#if asking}
  {const { id: playerId, requestedChips } = $derived(asking)}
  <div class="card row">
    {#if you.isHost}
      <p role="status">{live.nameOf(playerId)} asks for {chips(requestedChips)}</p>
      <div class="row answers">
        {#each [false, true] as approve (approve)}
          <SteadyButton
            class="button"
            meaning="{playerId} {requestedChips}"
            aria-busy={live.isSending('owner_answer_rebuy')}
            onclick={() =>
              live.isSending('owner_answer_rebuy') || live.send('owner_answer_rebuy', { playerId, approve })}
          >
            {approve ? 'Approve' : 'Refuse'}
          </SteadyButton>
        {/each}
      </div>
    {:else}
      <p role="status">Waiting for {live.nameOf(ownerId)} to approve {chips(requestedChips)}</p>
      <SendButton send={() => live.send('cancel_rebuy', {}, actingAs(live, playerId))}>Withdraw</SendButton>
    {/if}
  </div>
{:else if awaitsRebuys && you.isHost}
  <div class="card row">
    <p>Rebuys are still open.</p>
    <SendButton send={() => live.send('owner_finish_tournament', {})}>Finish the tournament</SendButton>
  </div>
{/if}
{#if busted.length > 0}
  <div class="row offers">
    {#each busted as { id } (id)}
      <button class="button" onclick={() => (buyer = id)}><span class="one-line">{offer(id)}</span></button>
    {/each}
  </div>
{/if}
{#if buyer}
  {const playerId = $derived(buyer)}
  <Loaded from={loadSheets()}>
    {#snippet children({ RebuySheet })}<RebuySheet {playerId} onclose={() => (buyer = null)} />{/snippet}
  </Loaded>
{/if}

<style>
  .row {
    flex: none;
    flex-wrap: wrap;
    justify-content: center;
  }

  .card {
    padding: var(--space-1) var(--space-2) var(--space-2) var(--space-3);
    border-radius: var(--radius);
    font-size: var(--text-small);
  }

  p {
    flex: 1 6.5em;
    font-weight: 600;
  }

  .answers {
    max-width: 100%;
  }

  .offers > button {
    flex: auto;
    max-width: 100%;
  }
</style>
