<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { pokerRoom } from '../live.ts';
  import SettingsForm from './SettingsForm.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const isInHand = $derived(live.room.handId !== null);
</script>

<Sheet title="Table settings" {onclose}>
  {#if isInHand}<p role="status">Settings can be saved once this hand ends.</p>{/if}
  <SettingsForm all onsaved={onclose}>
    {#snippet children(isSending)}
      <button class="button primary" disabled={isInHand} aria-busy={isSending}>Save</button>
    {/snippet}
  </SettingsForm>
</Sheet>
