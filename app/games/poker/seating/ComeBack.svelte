<script lang="ts">
  import type { PlayerView } from '#shared/games/poker/views/view.ts';
  import { chips, pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import { actingAs } from '../rebuys/acting-as.ts';

  const { player }: { player: PlayerView } = $props();
  const live = pokerRoom();
  const meaning = $derived(`${player.id}:${live.room.blinds.bigBlind}`);
  const sitIn = (waitForBigBlind: boolean): Promise<unknown> =>
    live.send('sit_in', { waitForBigBlind }, actingAs(live, player.id));
</script>

<div class="row">
  {#if player.missedBlinds}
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
