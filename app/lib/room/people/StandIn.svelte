<!-- @component While the host is away: who stands in, and when. -->
<script lang="ts">
  import { SECOND_MS } from '#shared/protocol/limits.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const { nextStandIn: next, standInId } = $derived(live.room);
</script>

{#if next}
  {const seconds = $derived(Math.max(1, Math.ceil((next.at - live.now) / SECOND_MS)))}
  <p>{live.nameOf(next.playerId)} stands in for the host in {seconds}&nbsp;s</p>
{:else if standInId}
  <p>{live.nameOf(standInId)} stands in for the host</p>
{/if}

<style>
  p {
    font-size: var(--stand-in-size, min(0.8125rem, 5vw));
    font-weight: 700;
    line-height: 1.1;
    overflow-wrap: anywhere;
  }
</style>
