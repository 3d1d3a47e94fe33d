<!-- @component Shows its children once their code has arrived, and says so if it cannot. -->
<script lang="ts" generics="Module">
  import type { Snippet } from 'svelte';

  const { from, children }: { from: Promise<Module>; children: Snippet<[Module]> } = $props();
</script>

{#await from then module}
  {@render children(module)}
{:catch}
  <div class="card stack" role="alert">
    <p>This part of the app could not be loaded. Check the wifi: nothing has been lost.</p>
    <button class="button" onclick={() => location.reload()}>Try again</button>
  </div>
{/await}
