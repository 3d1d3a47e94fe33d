<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import NightSheet, { type SheetTitle } from '../night/NightSheet.svelte';

  const live = pokerRoom();
  const { you, tournament, handNumber } = $derived(live.room);
  const title = $derived(tournament ? 'Edit the tournament' : 'Set up a tournament');
  let open = $state<SheetTitle | null>(null);
</script>

{#if you.isHost && (tournament || handNumber === 1)}
  <button type="button" class="button" onclick={() => (open = title)}>{title}</button>
{/if}
<NightSheet bind:open />
