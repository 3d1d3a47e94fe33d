<script lang="ts">
  import { isNightOver, pokerRoom } from './live.ts';
  import ClockStrip from './tournament/ClockStrip.svelte';
  import NightResult from './night/NightResult.svelte';
  import Prompt from './table/Prompt.svelte';
  import Stakes from './table/Stakes.svelte';
  import Table from './table/Table.svelte';

  const live = pokerRoom();
</script>

{#if isNightOver(live)}
  <NightResult />
{:else}
  <ClockStrip />
  <Table>
    <div><Prompt /><Stakes /></div>
  </Table>
{/if}

<style>
  div {
    width: min(17em, 34cqw);

    /* There is height to spare here, and the bets lie close on both sides. */
    :global(.one-line),
    :global(h2) {
      text-align: center;
      white-space: normal;
    }

    :global(h2) {
      display: -webkit-box;
      overflow: hidden;
      -webkit-box-orient: vertical;
      -webkit-line-clamp: 4;
      line-clamp: 4;

      :global(span) {
        display: inline;
      }
    }
  }
</style>
