<!-- @component Three places that keep their size: folding on the left, calling in the middle, raising on the right. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const { label, children }: { label: string; children: Snippet } = $props();
</script>

<div role="group" aria-label={label}>{@render children()}</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(3, minmax(min-content, 1fr));
    grid-auto-rows: minmax(3.625rem, auto);
    gap: var(--space-2);

    :global(> .button) {
      /* Bright in the dark theme too. */
      --surface: #fffcf5;
      --ink: var(--on-gold);
      --edge: #c9bb9f;
      padding: 0 var(--space-1);
      font-size: min(1.125rem, 4.8vw);
    }
  }

  @container play (width < 17rem) {
    div {
      grid-template-columns: minmax(0, 1fr);
      grid-auto-rows: minmax(2.25rem, auto);

      :global(> .button) {
        font-size: 1.125rem;
      }
    }
  }

  @media (orientation: landscape) and (height < 30rem) {
    div {
      grid-template: repeat(2, minmax(var(--tap), auto)) / 1fr 1fr;
      gap: var(--space-1);

      :global(> .button) {
        font-size: 1rem;
      }

      > :global(:nth-child(3)) {
        grid-column: span 2;
      }
    }
  }
</style>
