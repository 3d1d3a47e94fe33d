<script lang="ts">
  import { onMount } from 'svelte';
  import { toasts } from './toast.svelte.ts';

  const id = $props.id();

  onMount(() => {
    toasts.layers.push(id);
    return () => (toasts.layers = toasts.layers.filter((layer) => layer !== id));
  });
</script>

<div role="status">
  {#if toasts.text && toasts.layers.at(-1) === id}<p>{toasts.text}</p>{/if}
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
    padding: 10px var(--space-4);
    border: 1px solid #fff4;
    border-radius: var(--radius);
    background: #241b15;
    box-shadow: var(--shadow);
    color: #fff8ea;
    font-size: var(--text-small);
    font-weight: 600;
    animation: drop var(--quick) ease-out;
  }

  @keyframes drop {
    from {
      translate: 0 -12px;
    }
  }
</style>
