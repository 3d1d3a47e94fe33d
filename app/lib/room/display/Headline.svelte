<!-- @component The top of a TV's screen, always the same height. Its children are a smaller line beneath. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Fit from './Fit.svelte';

  const { text, children }: { text: string; children?: Snippet } = $props();
</script>

<header>
  <Fit mostRem={3}>
    <h2>{text}</h2>
    <p>{@render children?.()}</p>
  </Fit>
</header>

<style>
  header {
    display: flex;
    flex: none;
    height: 4.8rem;
    text-align: center;
  }

  h2 {
    font-size: 1em;
  }

  p {
    font-size: 0.45em;
    font-weight: 600;
  }
</style>
