<script lang="ts">
  import { largeText } from './large-text.ts';
</script>

<button class="button" aria-pressed={largeText.value} onclick={() => (largeText.value = !largeText.value)}>
  Large text
</button>

<style>
  button {
    flex: none;
    padding-inline: var(--space-3);
    font-size: min(1rem, 20px);
  }
</style>
