<!-- @component The buy-ins and cash-outs that an undo reversed, whose money may really have changed hands. -->
<script lang="ts">
  import { History } from '#app/lib/room/state/history.svelte.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import type { LedgerRecord } from '#shared/games/poker/night/records.ts';
  import { reentriesFor } from '#shared/games/poker/undo/reentries.ts';
  import { undoneIn } from '#shared/games/poker/undo/reversed.ts';
  import { pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import { describeReentry } from './words.ts';
  import RedoButton from './RedoButton.svelte';
  import { reentryIds } from './reentry-ids.svelte.ts';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const ids = reentryIds(live);
  const history = new History(live, 'ledger');
  let skipped = $state.raw<LedgerRecord[]>([]);
  const isFetched = $derived(
    !history.hasMore || Number(history.entries.at(-1)?.eventId) <= Math.min(...ids.all.map(Number)),
  );
  const records = $derived(undoneIn(history.entries, ids.all));
  const offers = $derived(reentriesFor(records, live.room, (record) => !skipped.includes(record)));
  const entries = $derived(
    offers.filter(({ record }) => !skipped.includes(record)).map(({ reentry }) => reentry),
  );

  $effect(() => {
    if (!isFetched && !history.isLoading) void history.loadMore();
    else if (isFetched && offers.length === 0) ids.clear();
  });

  async function enter(): Promise<void> {
    const asked = ids.all;
    const answer = live.send('owner_enter_again', { entries });
    // Forgotten at once, so that a reload with this command on its way cannot offer the same entries twice.
    ids.clear();
    if (!(await answer).success) ids.add(asked);
  }
</script>

{#if isFetched && offers.length > 0}
  <Sheet title="Enter these again?" {onclose}>
    <p>The undo took these out of the ledger.</p>
    <div class="card">
      {#each offers as { record, reentry } (record)}
        <Toggle
          label={describeReentry(live, reentry)}
          checked={!skipped.includes(record)}
          onchange={(isOn) =>
            (skipped = isOn ? skipped.filter((other) => other !== record) : [...skipped, record])}
        />
      {/each}
    </div>
    <TableButton class="primary" meaning="enter" disabled={entries.length === 0} send={enter}>
      Enter again
    </TableButton>
    <TableButton meaning="leave" send={() => ids.clear()}>Leave them out</TableButton>
    <RedoButton />
  </Sheet>
{/if}

<style>
  .card {
    padding-block: var(--space-1);
  }
</style>
