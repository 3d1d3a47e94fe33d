<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { LedgerEntry } from '#shared/games/poker/bank/records.ts';
  import { enterAgain } from '#shared/games/poker/undo/reversed.ts';
  import { pokerRoom } from '../live.ts';
  import EnterAgain from './EnterAgain.svelte';
  import Steps from './Steps.svelte';

  const { eventId: first, onclose }: { eventId?: string; onclose: () => void } = $props();
  const live = pokerRoom();
  const lastStepId = $derived(live.room.lastStep?.eventId);
  /** The step to go back to before. It stays the same if the table plays on meanwhile. */
  let target = $state(untrack(() => first ?? lastStepId) ?? null);
  let isUndoing = $state(false);
  let reversed = $state.raw<LedgerEntry[]>([]);

  async function undo(eventId: string, entries: LedgerEntry[]): Promise<void> {
    isUndoing = true;
    const { success } = await live.send('owner_undo', { eventId });
    if (success) reversed = entries.filter(enterAgain);
    if (success && reversed.length === 0) onclose();
    isUndoing = false;
  }
</script>

{#if reversed.length > 0}
  <Sheet title="Enter these again?" {onclose}><EnterAgain entries={reversed} ondone={onclose} /></Sheet>
{:else}
  <Sheet title={target ? 'Undo this?' : 'Go back to before…'} {onclose}>
    <!-- Each new step fetches the log again, so nothing is undone that was not named. -->
    {#key lastStepId}<Steps bind:target {isUndoing} {undo} />{/key}
  </Sheet>
{/if}
