<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';

  const { playerId, onclose }: { playerId: PlayerId; onclose: () => void } = $props();
</script>

<Sheet title="Adjust a stack" {onclose}>
  <Loaded from={import('./AdjustForm.svelte')}>
    {#snippet children({ default: AdjustForm })}<AdjustForm {playerId} onsent={onclose} />{/snippet}
  </Loaded>
</Sheet>
