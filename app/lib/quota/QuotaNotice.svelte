<!-- @component Keeps the sheet out of the first load. The app's files are served whatever the quota. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import type QuotaSheet from './QuotaSheet.svelte';

  const props: ComponentProps<typeof QuotaSheet> = $props();
</script>

<Loaded from={import('./QuotaSheet.svelte')}>
  {#snippet children({ default: Sheet })}<Sheet {...props} />{/snippet}
</Loaded>
