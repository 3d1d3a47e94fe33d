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
  /* Two lines fit inside the top bar, beside its Menu button. */
  div {
    position: fixed;
    inset: max(var(--space-1), env(safe-area-inset-top)) var(--tap) auto var(--space-1);
    z-index: 10;
    display: grid;
    place-content: center;
    min-height: 42px;
    pointer-events: none;
  }

  p {
    max-width: var(--column);
    padding: 0.3em 0.8em;
    border: 1px solid #fff4;
    border-radius: var(--radius);
    background: #241b15;
    color: #fff8ea;
    font-size: 0.8125rem;
    line-height: 1.25;
    font-weight: 600;
    animation: drop var(--quick) ease-out;
  }

  @keyframes drop {
    from {
      translate: 0 -12px;
    }
  }
</style>
