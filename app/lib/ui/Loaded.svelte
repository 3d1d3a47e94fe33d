<!-- @component Shows its children once their code has arrived, and says so if it cannot. -->
<script lang="ts" generics="Module">
  import type { Snippet } from 'svelte';
  import LoadFailed from './LoadFailed.svelte';

  const { from, children }: { from: Promise<Module>; children: Snippet<[Module]> } = $props();
</script>

{#await from then module}
  {@render children(module)}
{:catch}
  <LoadFailed />
{/await}
