<!-- @component Fields or buttons two abreast, or one where the text is too large for that. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { children }: { children: Snippet } = $props();
</script>

<div>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(8rem, 40%)), 1fr));
    gap: var(--space-3);

    &:not(:has(> :global(*))) {
      display: none;
    }
  }
</style>
