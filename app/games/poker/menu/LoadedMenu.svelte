<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
</script>

<Loaded from={import('./Menu.svelte')}>
  {#snippet children({ default: Menu })}<Menu />{/snippet}
</Loaded>
