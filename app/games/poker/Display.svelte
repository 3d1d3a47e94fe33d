<script lang="ts">
  import { atLeisure } from '#app/lib/loading.ts';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { cuesFor } from './display/cues.ts';
  import Hand from './display/Hand.svelte';
  import { isNightOver, pokerRoom } from './live.ts';
  import { loadRealChips } from './on-demand.ts';

  const live = pokerRoom();
  const show = theShow();
  const isReal = $derived(live.room.settings.chips === 'real');

  // It brings the sentences for a real-chip table's news.
  $effect(() => void (isReal && atLeisure(loadRealChips)));
  show.cueWith((entry) => cuesFor(entry, show));
</script>

{#if isNightOver(live)}
  <Loaded from={import('./display/Night.svelte')}>
    {#snippet children({ default: Night })}<Night />{/snippet}
  </Loaded>
{:else if isReal}
  <Loaded from={import('./real-chips/Display.svelte')}>
    {#snippet children({ default: RealChips })}<RealChips />{/snippet}
  </Loaded>
{:else}
  <Hand />
{/if}
