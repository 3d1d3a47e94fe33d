<script lang="ts">
  import { mayDeal, pokerRoom } from '../live.ts';
  import TableButton from './TableButton.svelte';

  const live = pokerRoom();
  const { canStartHand, handNumber, standInId, ownerId } = $derived(live.room);
</script>

{#if mayDeal(live) && canStartHand}
  <TableButton class="primary" meaning={handNumber} send={() => live.send('owner_start_hand', {})}>
    Deal {handNumber === 1 ? 'first' : 'next'} hand
  </TableButton>
{:else}
  <p role="status">
    Waiting for {canStartHand ? `${live.nameOf(standInId ?? ownerId)} to start the hand` : 'a second player'}
  </p>
{/if}

<style>
  p {
    align-self: center;
    font-weight: 700;
    text-align: center;
  }
</style>
