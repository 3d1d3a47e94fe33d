<!-- @component The choice of language, which no screen waits for. -->
<script lang="ts">
  const { look }: { look: 'row' | 'button' | 'icon' } = $props();
</script>

{#await import('../language/LanguagePicker.svelte').catch(() => null)}
  <!-- Keeps its place, so that nothing moves under a finger. -->
  {#if look === 'row'}<div></div>{/if}
{:then picker}
  {#if picker}<picker.default {look} />{/if}
{/await}
