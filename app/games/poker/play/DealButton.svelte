<script lang="ts">
  import { mayDeal, pokerRoom } from '../live.ts';
  import TableButton from './TableButton.svelte';

  const live = pokerRoom();
  const { canStartHand, handNumber, standInId, ownerId } = $derived(live.room);
</script>

{#if mayDeal(live) && canStartHand}
  <TableButton class="primary" meaning={handNumber} send={() => live.send('owner_start_hand', {})}>
    {handNumber === 1 ? 'Deal first hand' : 'Deal next hand'}
  </TableButton>
{:else}
  <p role="status">
    {canStartHand
      ? `Waiting for ${live.nameOf(standInId ?? ownerId)} to start the hand`
      : 'Waiting for a second player'}
  </p>
{/if}

<style>
  p {
    align-self: center;
    font-weight: 700;
    text-align: center;
  }
</style>
