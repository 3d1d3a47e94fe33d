<script lang="ts">
  import { isNightOver, pokerRoom } from './live.ts';
  import ClockStrip from './tournament/ClockStrip.svelte';
  import NightResult from './night/NightResult.svelte';
  import Prompt from './table/Prompt.svelte';
  import Stakes from './table/Stakes.svelte';
  import Table from './table/Table.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { loadRealChips } from './on-demand.ts';

  const live = pokerRoom();
</script>

{#if isNightOver(live)}
  <NightResult />
{:else if live.room.settings.chips === 'real'}
  <Loaded from={loadRealChips()}>{#snippet children(real)}<real.Display />{/snippet}</Loaded>
{:else}
  <ClockStrip />
  <Table>
    <div><Prompt /><Stakes /></div>
  </Table>
{/if}

<style>
  div {
    width: min(17em, 34cqw);
  }
</style>
