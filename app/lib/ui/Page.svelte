<!-- @component A plain page outside a game: what it asks at the top, and its actions under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';

  const { title, children }: { title: string; children: Snippet } = $props();
</script>

<svelte:head><title>{title} · Tableside</title></svelte:head>

<main class="plain-page stack">
  <a class="button quiet" href="/"><Icon name="back" />Tableside</a>
  <h1>{title}</h1>
  {@render children()}
</main>
