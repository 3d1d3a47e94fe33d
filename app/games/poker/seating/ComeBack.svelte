<script lang="ts">
  import { chips, myPlayer, pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';

  const live = pokerRoom();
  const meaning = $derived(`${live.seatId} ${live.room.blinds.bigBlind}`);
  const sitIn = (waitForBigBlind: boolean): Promise<unknown> =>
    live.send('sit_in', { waitForBigBlind }, { as: live.actingFor });
</script>

<div class="row">
  {#if myPlayer(live)?.missedBlinds}
    <TableButton
      class="grow"
      {meaning}
      note="and post {chips(live.room.blinds.bigBlind)}"
      send={() => sitIn(false)}
    >
      Come back
    </TableButton>
    <TableButton class="grow" {meaning} note="at my big blind" send={() => sitIn(true)}>
      Come back
    </TableButton>
  {:else}
    <TableButton class="grow" {meaning} send={() => sitIn(false)}>Come back</TableButton>
  {/if}
</div>
