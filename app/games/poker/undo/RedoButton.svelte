<!-- @component Takes back the last undo, for as long as that can be done. -->
<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';

  const { onsent }: { onsent?: () => void } = $props();
  const live = pokerRoom();
  const { lastUndo, you } = $derived(live.room);
</script>

{#if lastUndo && you.runsPlay}
  <TableButton
    meaning={lastUndo.eventId}
    note={live.say(lastUndo.fact, lastUndo.text)}
    send={() => live.send('owner_redo', {}).then(onsent)}
  >
    Redo
  </TableButton>
{/if}
