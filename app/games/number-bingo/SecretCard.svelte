<!-- @component On a device that is passed round, hides a card until its player has the device. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Cover from '../bingo/Cover.svelte';
  import { numberRoom } from './live.ts';

  const { children }: { children: Snippet } = $props();
  const live = numberRoom();
</script>

{#if live.cover}
  <div><Cover action="Show my card" /></div>
{:else}
  {@render children()}
{/if}

<style>
  div {
    display: grid;
    width: 100%;
    aspect-ratio: 100 / 112;
  }
</style>
