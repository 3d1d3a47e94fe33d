<!-- @component A plain page outside a game: what it asks at the top, and its actions under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Tableside</title></svelte:head>

<main class="stack">
  <a class="button quiet" href="/"><Icon name="back" />Tableside</a>
  <h1>{title}</h1>
  {@render children()}
</main>

<style>
  main {
    gap: var(--space-4);
    max-width: var(--column);
    min-height: 100dvh;
    margin-inline: auto;
    padding: max(var(--space-2), env(safe-area-inset-top)) var(--space-4)
      max(var(--space-4), env(safe-area-inset-bottom));
  }

  a {
    align-self: start;
    margin-left: calc(-1 * var(--space-3));
    gap: 0;
  }
</style>
