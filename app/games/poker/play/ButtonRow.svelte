<!-- @component Three places that keep their size: folding on the left, calling in the middle, raising on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={label}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: 4fr 5fr 5fr;
    grid-auto-rows: minmax(3.625rem, auto);
    gap: var(--space-2);

    :global(> .button) {
      padding: 0 var(--space-1);
      font-size: 1.125rem;
    }
  }

  @media (width < 17rem), (orientation: landscape) and (height < 30rem) {
    div {
      grid-template-columns: minmax(0, 1fr);
    }
  }
</style>
