<!-- @component Takes the place of a card or a board until its player has the device. It fills the box it is given. -->
<script lang="ts">
  import { liveRoom } from '#app/lib/room/state/live-room.svelte.ts';

  const { action }: { action: string } = $props();
  const live = liveRoom();
</script>

<div class="stack centred">
  <b>Pass to {live.nameOf(live.seatId)}</b>
  <button class="button" onclick={() => live.uncover()}>{action}</button>
</div>

<style>
  div {
    align-items: center;
    justify-content: center;
    width: 100%;
    height: 100%;
    padding: var(--space-4);
    border: 6px solid var(--cover-edge);
    border-radius: var(--radius);
    background: repeating-linear-gradient(45deg, #0002 0 10px, #0000 10px 20px), var(--cover);
    color: #fff;
  }

  b {
    font-size: var(--text-title);
    line-height: 1.1;
  }
</style>
