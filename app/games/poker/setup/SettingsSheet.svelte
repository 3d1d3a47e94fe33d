<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { Answer } from '#shared/protocol/messages.ts';
  import { pokerRoom } from '../live.ts';
  import type { Changes } from './draft.ts';
  import SettingsForm from './SettingsForm.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const isInHand = $derived(live.room.handId !== null);
  const id = $props.id();
  let isSending = $state(false);

  const send = (changes: Changes): Promise<Answer> | null =>
    Object.keys(changes).length > 0 ? live.send('owner_update_config', changes, { quiet: true }) : null;
</script>

<Sheet title="Table settings" {onclose}>
  {#if isInHand}<p role="status">Settings can be saved once this hand ends.</p>{/if}
  <SettingsForm all {id} {send} onsaved={onclose} bind:isSending />
  <button class="button primary pinned" form={id} disabled={isInHand} aria-busy={isSending}>Save</button>
</Sheet>
