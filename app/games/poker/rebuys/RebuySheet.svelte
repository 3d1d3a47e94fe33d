<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';

  interface Props {
    playerId: PlayerId;
    onclose: () => void;
    onsent?: () => void;
  }

  const { playerId, onclose, onsent = onclose }: Props = $props();
</script>

<Sheet title="Buy chips" {onclose}>
  <Loaded from={import('../ledger/RebuyForm.svelte')}>
    {#snippet children({ default: RebuyForm })}<RebuyForm {playerId} {onsent} />{/snippet}
  </Loaded>
</Sheet>
