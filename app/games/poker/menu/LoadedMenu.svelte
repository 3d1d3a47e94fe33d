<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { loadSheets } from '../on-demand.ts';
</script>

<Loaded from={loadSheets()}>
  {#snippet children({ Menu })}<Menu />{/snippet}
</Loaded>
