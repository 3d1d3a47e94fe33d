<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
</script>

<Loaded from={import('../results/Result.svelte')}>
  {#snippet children({ default: Result })}<Result />{/snippet}
</Loaded>
