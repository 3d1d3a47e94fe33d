<script lang="ts">
  import { hasUnsaved } from '#app/lib/phone/storage.ts';
  import QuotaNotice from '#app/lib/quota/QuotaNotice.svelte';
  import { quota, quotaEndTime } from '#app/lib/quota/quota.svelte.ts';
  import { QUOTA_SPENT } from '#shared/protocol/refusal.ts';
  import { plural } from '#app/lib/text/formats.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const BLIP_MS = 1000;

  const live = liveRoom();
  const isDown = $derived(live.health !== 'live' && live.health !== 'refused');
  const isOverQuota = $derived(isDown && (quota.isSpent || live.trouble?.code === QUOTA_SPENT.code));
  let isShown = $state(false);
  let quotaNotice = $state<'open' | 'dismissed' | null>(null);

  $effect(() => {
    if (!isDown) return;
    const timer = setTimeout(() => (isShown = true), BLIP_MS);
    return () => {
      clearTimeout(timer);
      isShown = false;
    };
  });

  const trouble = $derived.by(() => {
    if (isOverQuota) return `The server is at its daily limit until ${quotaEndTime()}.`;
    if (live.trouble) return live.explain(live.trouble);
    if (live.health === 'blocked') return 'This network blocks the game. Try mobile data.';
    return live.health === 'connecting' ? 'Connecting...' : 'Connection lost. Trying to reconnect...';
  });
  const room = $derived(live.isLoaded ? live.room : undefined);
  const count = $derived(live.pending.length);

  // Joining can work while saving does not, so it is only over once the taps have gone through.
  $effect(() => {
    if (isOverQuota) quotaNotice ??= 'open';
    else if (!isDown && count === 0) quotaNotice = null;
  });
  const waiting = $derived(plural(count, ['# tap waiting', '# taps waiting']));
</script>

<div role="status">
  {#if isShown}
    <p class="connection">
      <span>{trouble}</span>
      {#if count > 0}
        <b>{hasUnsaved() ? `${waiting}: keep this page open` : waiting}</b>
      {/if}
    </p>
  {/if}
</div>

{#if quotaNotice === 'open'}
  <QuotaNotice
    game={room?.game}
    isInGame={Boolean(room?.you.playerId)}
    onclose={() => (quotaNotice = 'dismissed')}
  />
{/if}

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

  /* Where there is room, it leaves the QR code's button clear too. */
  @media (min-width: 22.5rem) {
    div {
      right: 96px;
    }
  }

  p {
    padding: 3px var(--space-3) var(--space-1);
    border-radius: 0 0 var(--radius) var(--radius);
    background: var(--gold);
    box-shadow: var(--shadow);
    color: var(--on-gold);
    font-size: min(0.8125rem, 5vw);
    line-height: 1.2;
    text-align: center;
  }

  b {
    display: inline-block;
  }
</style>
