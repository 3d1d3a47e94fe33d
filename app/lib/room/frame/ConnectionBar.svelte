<script lang="ts">
  import { hasUnsaved } from '#app/lib/phone/storage.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const BLIP_MS = 1000;

  const live = liveRoom();
  const isDown = $derived(live.health !== 'live' && live.health !== 'refused');
  let isShown = $state(false);

  $effect(() => {
    if (!isDown) return;
    const timer = setTimeout(() => (isShown = true), BLIP_MS);
    return () => {
      clearTimeout(timer);
      isShown = false;
    };
  });

  const trouble = $derived.by(() => {
    if (live.trouble) return live.trouble.message;
    if (live.health === 'blocked') return 'This network blocks the game. Try mobile data.';
    return live.health === 'connecting' ? 'Connecting...' : 'Connection lost. Trying to reconnect...';
  });
  const count = $derived(live.pending.length);
</script>

<div role="status">
  {#if isShown}
    <p>
      <span>{trouble}</span>
      {#if count > 0}
        <b>{count} {count === 1 ? 'tap' : 'taps'} waiting{hasUnsaved() ? ': keep this page open' : ''}</b>
      {/if}
    </p>
  {/if}
</div>

<style>
  /* Over the top bar, so that nothing moves under a finger when it comes and goes. */
  div {
    position: fixed;
    inset: env(safe-area-inset-top) 52px auto;
    z-index: 5;
    display: grid;
    justify-content: center;
    pointer-events: none;
  }

  p {
    padding: 3px var(--space-3) var(--space-1);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--gold);
    box-shadow: var(--shadow);
    color: var(--on-gold);
    font-size: 0.8125rem;
    line-height: 1.2;
    text-align: center;
  }

  b {
    display: inline-block;
  }
</style>
