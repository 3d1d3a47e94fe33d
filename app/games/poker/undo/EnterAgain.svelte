<!-- @component The buy-ins and cash-outs that an undo reversed, whose money may really have changed hands. -->
<script lang="ts">
  import { SvelteSet } from 'svelte/reactivity';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import type { LedgerEntry } from '#shared/games/poker/bank/records.ts';
  import { enterAgain } from '#shared/games/poker/undo/reversed.ts';
  import { pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import { describeEntry } from './describe-entry.ts';

  const { entries, ondone }: { entries: LedgerEntry[]; ondone: () => void } = $props();
  const live = pokerRoom();
  const skipped = new SvelteSet<LedgerEntry>();
  const entered = new SvelteSet<LedgerEntry>();
  const left = $derived(entries.filter((entry) => !entered.has(entry)));
  const wanted = $derived(left.filter((entry) => !skipped.has(entry)));
  let error = $state('');

  async function enter(): Promise<void> {
    for (const entry of wanted) {
      const command = enterAgain(entry);
      const answer = command && (await live.sendTap({ ...command, quiet: true }));
      if (answer && !answer.success) {
        error = `${describeEntry(live, entry)}: ${answer.error.message}`;
        return;
      }
      entered.add(entry);
    }
    ondone();
  }
</script>

<p>The undo took these out of the ledger.</p>
<div class="card">
  {#each left as entry (entry)}
    <Toggle
      label={describeEntry(live, entry)}
      checked={!skipped.has(entry)}
      onchange={(isOn) => (isOn ? skipped.delete(entry) : skipped.add(entry))}
    />
  {/each}
</div>
{#if error}<p class="error" role="alert">{error}</p>{/if}
{#if live.room.you.isHost}
  <TableButton class="primary" meaning="enter" disabled={wanted.length === 0} send={enter}>
    Enter again
  </TableButton>
{:else}
  <p>Only the host can enter them again.</p>
{/if}
<TableButton meaning="leave" send={ondone}>Leave them out</TableButton>

<style>
  .card {
    padding-block: var(--space-1);
  }
</style>
