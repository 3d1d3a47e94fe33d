<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import RebuyForm from '../ledger/RebuyForm.svelte';

  interface Props {
    playerId: PlayerId;
    onclose: () => void;
    onsent?: () => void;
  }

  const { playerId, onclose, onsent = onclose }: Props = $props();
</script>

<Sheet title="Buy chips" {onclose}><RebuyForm {playerId} {onsent} /></Sheet>
