<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';

  const { text, onundo }: { text: string; onundo: () => void } = $props();
</script>

<div class="row">
  <p class="grow" role="status">{text}</p>
  <button class="button quiet" onclick={onundo}><Icon name="undo" />Undo</button>
</div>

<style>
  div {
    flex-wrap: wrap;
    padding: var(--space-1) var(--space-1) var(--space-1) var(--space-3);
    border-radius: var(--radius);
    background: var(--sunken);
  }

  p {
    flex-basis: 8rem;
  }
</style>
