<script lang="ts">
  import { onMount } from 'svelte';
  import { clearOfTitles } from './clear-of-titles.ts';
  import { toasts } from './toast.svelte.ts';

  const id = $props.id();

  onMount(() => {
    toasts.layers.push(id);
    return () => (toasts.layers = toasts.layers.filter((layer) => layer !== id));
  });
</script>

<div role="status">
  {#if toasts.text && toasts.layers.at(-1) === id}<p {@attach clearOfTitles}>{toasts.text}</p>{/if}
</div>

<style>
  div {
    position: fixed;
    inset: max(var(--space-1), env(safe-area-inset-top)) var(--space-2) auto;
    z-index: 10;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  p {
    max-width: var(--column);
    padding: 0.3em 0.8em;
    border: 1px solid #fff4;
    border-radius: var(--radius);
    background: #241b15;
    color: #fff8ea;
    font-size: min(0.8125rem, 5vw);
    line-height: 1.25;
    font-weight: 600;
  }
</style>
