<!-- @component A pot with no turns: my own chips, and the dealer's ante and end of the round. -->
<script lang="ts">
  import { chips, mayDeal, pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import PotButtons from './PotButtons.svelte';

  /** The round ends with chips in the pot, so someone has to be given them. */
  const { onend }: { onend: () => void } = $props();
  const live = pokerRoom();
  const { anteUp, pots } = $derived(live.room);

  const end = (): unknown =>
    pots.length > 0 ? onend() : live.send('owner_select_winners', { potWinners: [] });
</script>

{#if mayDeal(live)}
  <div class="row">
    <TableButton class="pill" meaning={anteUp} send={() => live.send('owner_ante_up', {})}>
      Ante up {chips(anteUp)}
    </TableButton>
    <TableButton class="pill" meaning="end" send={end}>End the round</TableButton>
  </div>
{/if}
{#if live.seatId && live.seat?.mayUsePot}<PotButtons playerId={live.seatId} />{/if}

<style>
  div {
    flex-wrap: wrap;
    justify-content: center;
  }
</style>
