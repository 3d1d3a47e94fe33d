<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';

  const { playerId, onclose }: { playerId: PlayerId; onclose: () => void } = $props();
  const live = pokerRoom();
</script>

<Sheet title="Adjust {live.nameOf(playerId)}’s stack" {onclose}>
  <Loaded from={import('./ledger/AdjustForm.svelte')}>
    {#snippet children({ default: AdjustForm })}<AdjustForm {playerId} onsent={onclose} />{/snippet}
  </Loaded>
</Sheet>
