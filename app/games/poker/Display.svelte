<script lang="ts">
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { cuesFor } from './display/cues.ts';
  import Hand from './display/Hand.svelte';
  import { isNightOver, pokerRoom } from './live.ts';

  const live = pokerRoom();
  const show = theShow();

  show.cueWith((entry) => cuesFor(entry, show));
</script>

{#if isNightOver(live)}
  <Loaded from={import('./display/Night.svelte')}>
    {#snippet children({ default: Night })}<Night />{/snippet}
  </Loaded>
{:else if live.room.settings.chips === 'real'}
  <Loaded from={import('./real-chips/Display.svelte')}>
    {#snippet children({ default: RealChips })}<RealChips />{/snippet}
  </Loaded>
{:else}
  <Hand />
{/if}
