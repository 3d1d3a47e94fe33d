<!-- @component Undo and the ledger, on either side of the stakes. -->
<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import type { SheetName } from '../night/sheet-names.ts';
  import { pokerRoom } from '../live.ts';
  import { loadSheets } from '../on-demand.ts';
  import Stakes from '../table/Stakes.svelte';
  import TableButton from './TableButton.svelte';

  const live = pokerRoom();
  const { you, lastStep, lastUndo } = $derived(live.room);
  let isUndoing = $state(false);
  let open = $state<SheetName | null>(null);
</script>

<div class="row toolbar">
  {#if you.runsPlay}
    <button class="button pill" disabled={!lastStep} onclick={() => (isUndoing = true)}>Undo</button>
    {#if lastUndo}
      <TableButton class="pill" meaning={lastUndo.eventId} send={() => live.send('owner_redo', {})}>
        Redo
      </TableButton>
    {/if}
  {/if}
  <div class="grow"><Stakes /></div>
  <button class="button pill" onclick={() => (open = 'ledger')}>Ledger</button>
</div>
{#if isUndoing || open}
  <Loaded from={loadSheets()}>
    {#snippet children({ NightSheet, UndoSheet })}
      {#if isUndoing}<UndoSheet onclose={() => (isUndoing = false)} />{/if}
      <NightSheet bind:open />
    {/snippet}
  </Loaded>
{/if}

<style>
  .toolbar {
    flex: none;
    gap: var(--space-1);
    width: min(100%, var(--column));
    margin-inline: auto;
  }

  @container play (width < 17rem) {
    .toolbar {
      flex-wrap: wrap;
    }

    .grow {
      flex-basis: 100%;
      order: 1;
    }
  }

  @media (orientation: landscape) and (height < 30rem) {
    .toolbar {
      flex-wrap: wrap;
      justify-content: space-between;
    }

    .grow {
      flex-basis: 100%;
      order: 1;
    }
  }
</style>
