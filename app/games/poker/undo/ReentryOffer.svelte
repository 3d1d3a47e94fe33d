<!-- @component Asks the host about what an undo took out of the ledger, once no hand is being played. -->
<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { pokerRoom } from '../live.ts';
  import { reentryIds } from './reentry-ids.svelte.ts';

  const live = pokerRoom();
  const ids = reentryIds(live);
  const { you, handId, lastStep } = $derived(live.room);
  const stepId = $derived(lastStep?.eventId ?? '');
  const isDue = $derived(you.isHost && !handId && ids.all.length > 0 && !live.isSending('owner_undo'));
  /** Closing the sheet only puts the question off until the table has moved on. */
  let closedAt = $state<string | null>(null);
</script>

{#if isDue && closedAt !== stepId}
  <Loaded from={import('./EnterAgain.svelte')}>
    {#snippet children({ default: EnterAgain })}
      {#key stepId}<EnterAgain onclose={() => (closedAt = stepId)} />{/key}
    {/snippet}
  </Loaded>
{/if}
