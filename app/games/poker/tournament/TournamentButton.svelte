<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import NightSheet from '../night/NightSheet.svelte';
  import { sheetTitle, type SheetName } from '../night/sheet-names.ts';

  const live = pokerRoom();
  const { you, tournament, handNumber } = $derived(live.room);
  const name = $derived(tournament ? 'replan' : 'plan');
  let open = $state<SheetName | null>(null);
</script>

{#if you.isHost && (tournament || handNumber === 1)}
  <button type="button" class="button" onclick={() => (open = name)}>{sheetTitle(name)}</button>
{/if}
<NightSheet bind:open />
