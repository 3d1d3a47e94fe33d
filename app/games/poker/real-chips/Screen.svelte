<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import Bank from './cash/Bank.svelte';
  import Floor from './tournament/Floor.svelte';

  const live = pokerRoom();
  const { tournament } = $derived(live.room);

  // Nobody has a turn, so there is no seat to play as.
  $effect(() => {
    live.hidesSeats = true;
    return () => (live.hidesSeats = false);
  });
</script>

{#if tournament}<Floor {tournament} />{:else}<Bank />{/if}
