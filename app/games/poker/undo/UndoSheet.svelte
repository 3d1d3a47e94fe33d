<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { Reversal } from '#shared/games/poker/undo/reversed.ts';
  import { pokerRoom } from '../live.ts';
  import RedoButton from './RedoButton.svelte';
  import { reentryIds } from './reentry-ids.svelte.ts';
  import Steps from './Steps.svelte';

  const { eventId: first, onclose }: { eventId?: string; onclose: () => void } = $props();
  const live = pokerRoom();
  const ids = reentryIds(live);
  const lastStepId = $derived(live.room.lastStep?.eventId);
  /** The step to go back to before. It stays the same if the table plays on meanwhile. */
  let target = $state(untrack(() => first ?? lastStepId) ?? null);
  let isUndone = $state(false);

  async function undo(eventId: string, reversal: Reversal): Promise<void> {
    const isOneStep = eventId === lastStepId;
    const answer = live.send('owner_undo', { eventId });
    // Saved before the answer, which a reload would lose.
    // The step that was picked is the mistake itself, so it is not offered back.
    if (live.room.you.isHost) ids.add(reversal.reentryIds.filter((id) => id !== eventId));
    if (!(await answer).success) return;
    const isAsking = ids.all.length > 0;
    // One step is quickly done again, and the question that comes between hands has its own Redo.
    if (isAsking ? !live.room.handId : isOneStep) onclose();
    else isUndone = true;
  }
</script>

{#if isUndone}
  <Sheet title="Undone" {onclose}>
    {#if ids.all.length > 0}
      <p>Finish this hand first. You can then enter the buy-ins and cash-outs again.</p>
    {/if}
    <button class="button primary" onclick={onclose}>Back to the table</button>
    <RedoButton onsent={onclose} />
  </Sheet>
{:else}
  <Sheet title={target ? 'Undo this?' : 'Go back to before…'} {onclose}>
    <!-- Each new step fetches the log again, so nothing is undone that was not named. -->
    {#key lastStepId}<Steps bind:target isUndoing={live.isSending('owner_undo')} {undo} />{/key}
  </Sheet>
{/if}
