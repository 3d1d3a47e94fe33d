<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import SheetButton from '../menu/SheetButton.svelte';
  import RedoButton from '../undo/RedoButton.svelte';

  const live = pokerRoom();
</script>

{#if live.room.you.runsPlay && live.room.lastStep}
  <div class="card list">
    <SheetButton label="Take back a mistake" load={() => import('../undo/UndoSheet.svelte')} />
  </div>
{/if}
<RedoButton />
