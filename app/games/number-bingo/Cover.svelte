<!-- @component On a device with several seats, hides a card until its player has the device. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import { numberRoom } from './live.ts';

  const { children }: { children: Snippet } = $props();
  const live = numberRoom();
  const seatId = $derived(live.seatId);
  const isShared = $derived(
    Object.keys(live.room.you.seats).filter((id) => live.room.seated.includes(id)).length > 1,
  );
  // Made anew whenever the seat on screen changes, which covers the card again.
  let cover = $derived({ seatId, isLifted: false });
</script>

{#if isShared && !cover.isLifted}
  <div class="stack centred">
    <b>Pass to {live.nameOf(seatId)}</b>
    <SteadyButton class="button" meaning={seatId ?? ''} onclick={() => (cover = { seatId, isLifted: true })}>
      Show my card
    </SteadyButton>
  </div>
{:else}
  {@render children()}
{/if}

<style>
  div {
    align-items: center;
    justify-content: center;
    width: 100%;
    aspect-ratio: 100 / 112;
    padding: var(--space-4);
    border: 6px solid var(--paper);
    border-radius: var(--radius);
    background: repeating-linear-gradient(45deg, #0002 0 10px, #0000 10px 20px), var(--dauber);
    color: #fff;
  }

  b {
    font-size: var(--text-title);
    line-height: 1.1;
  }
</style>
