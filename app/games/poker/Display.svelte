<script lang="ts">
  import { isNightOver, pokerRoom } from './live.ts';
  import Prompt from './table/Prompt.svelte';
  import Stakes from './table/Stakes.svelte';
  import Table from './table/Table.svelte';

  const live = pokerRoom();
</script>

{#if isNightOver(live)}
  <h2 class="centred">The night is over</h2>
{:else}
  <Table>
    <div><Prompt /><Stakes /></div>
  </Table>
{/if}

<style>
  div {
    width: min(22em, 44cqw);
  }
</style>
