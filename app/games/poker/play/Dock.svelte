<!-- @component Under the thumb: whatever this device can do now. It keeps its height, so the table stays still. -->
<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { mayDeal, myPlayer, playerOnTurn, pokerRoom } from '../live.ts';
  import { loadSheets } from '../on-demand.ts';
  import AheadButtons from './AheadButtons.svelte';
  import { hasAllIn } from '../table/words.ts';
  import ButtonRow from './ButtonRow.svelte';
  import DealButton from './DealButton.svelte';
  import TableButton from './TableButton.svelte';
  import { turnKey } from './turn.ts';
  import TurnButtons from './TurnButtons.svelte';

  const IDLE: Record<string, string> = {
    folded: 'You have folded',
    'all-in': 'You are all-in',
    waiting: 'You will be dealt in soon',
    'sitting-out': 'You are sitting out',
    busted: 'You have no chips',
  };

  const live = pokerRoom();
  const { turn, phase, canAdvance, prompt, instruction, openers, standInId, ownerId } = $derived(live.room);
  const onTurn = $derived(playerOnTurn(live));
  const price = $derived(live.seat?.advancePrice ?? null);
  const isStuck = $derived(onTurn !== undefined && live.isAway(onTurn.id) && mayDeal(live));
  const runner = $derived(live.nameOf(standInId ?? ownerId));
  let spokenFor = $state<PlayerId | null>(null);
</script>

<div class="dock">
  {#if turn && onTurn?.id === live.seatId}
    {#key turnKey(live)}<TurnButtons {turn} />{/key}
  {:else if onTurn && (price !== null || isStuck)}
    <ButtonRow label="Before my turn">
      {#if price === null}<span></span><span></span>{:else}<AheadButtons {price} />{/if}
      {#if isStuck}
        <TableButton meaning={onTurn.id} send={() => (spokenFor = onTurn.id)}>Act for them</TableButton>
      {/if}
    </ButtonRow>
  {:else if turn}
    {const me = $derived(myPlayer(live))}
    <p>{me && (me.status !== 'all-in' || hasAllIn(me)) ? IDLE[me.status] : ''}</p>
  {:else if openers.length > 0}
    <p>
      {#if mayDeal(live)}
        Tap that player’s seat.
      {:else if openers.includes(live.seatId ?? '')}
        If it is you, tap your seat.
      {:else}
        Waiting for {runner} to say who opens
      {/if}
    </p>
  {:else if phase === 'showdown'}
    <p>Waiting for {runner} to pick the winner</p>
  {:else if !canAdvance}
    <DealButton />
  {:else if mayDeal(live)}
    <TableButton class="primary" meaning={phase} send={() => live.send('owner_advance_round', {})}>
      {prompt ? live.say(prompt, instruction ?? '') : 'Next round'}
    </TableButton>
  {:else}
    <p>Waiting for {runner} to move on</p>
  {/if}
</div>
{#if spokenFor}
  {const playerId = $derived(spokenFor)}
  <Loaded from={loadSheets()}>
    {#snippet children({ PlayerSheet })}<PlayerSheet
        {playerId}
        onclose={() => (spokenFor = null)}
      />{/snippet}
  </Loaded>
{/if}

<style>
  .dock {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    min-height: 3.625rem;
  }

  p {
    align-self: center;
    color: var(--soft-on-material);
    font-weight: 600;
    text-align: center;
  }
</style>
