<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { pokerRoom } from '../live.ts';

  const live = pokerRoom();
  const { tournament } = $derived(live.room);
</script>

{#if tournament && !tournament.finished}
  <!-- Holds the line's place, so that the table does not jump when it arrives. -->
  <div>
    <Loaded from={import('./ClockLine.svelte')}>
      {#snippet children({ default: ClockLine })}<ClockLine {tournament} />{/snippet}
    </Loaded>
  </div>
{/if}

<style>
  div {
    display: flex;
    flex: none;
    justify-content: center;
    min-width: 0;
    min-height: 1.75em;
  }
</style>
