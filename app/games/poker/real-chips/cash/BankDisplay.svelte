<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import { signed, worth } from '../../forms/amounts.ts';
  import { pokerRoom } from '../../live.ts';
  import Wall from '../Wall.svelte';
  import { bankLines } from './lines.ts';
  import Tally from './Tally.svelte';

  const live = pokerRoom();
  const value = $derived(live.room.settings.chipValue);
  const cells = $derived(
    bankLines(live.room)
      .filter(({ boughtIn }) => boughtIn > 0)
      .map(({ playerId, boughtIn, net, isPlaying }) => ({
        playerId,
        note: isPlaying ? `In ${worth(boughtIn, value)}` : signed(net, value),
      })),
  );
</script>

<div><Fit mostRem={1.3}><Tally /></Fit></div>
<Wall {cells} />

<style>
  div {
    --tally-size: 2.6em;
    display: flex;
    height: 6rem;
  }
</style>
