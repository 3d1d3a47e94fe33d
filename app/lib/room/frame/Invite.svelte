<script lang="ts">
  import { copy, share } from '#app/lib/ui/clipboard.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import QrCode from '#app/lib/ui/QrCode.svelte';
  import { inviteLink } from './invite-link.svelte.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const { large = false }: { large?: boolean } = $props();
  const live = liveRoom();
  const code = $derived(live.room.id);
  const link = $derived(inviteLink(code));
</script>

{#if !live.isLocal && !live.isPractice}
  <section class={['card', { large }]} aria-label="Invite">
    <div class="qr"><QrCode {link} /></div>
    <div class="words">
      <p class="hint">Share this code</p>
      <p class="code">{code}</p>
    </div>
    <div class="row">
      <button class="button grow" onclick={() => copy(code, 'Code')}><Icon name="copy" />Copy</button>
      <button class="button grow" onclick={() => share({ url: link }, 'Link')}>
        <Icon name="share" />Share
      </button>
    </div>
  </section>
{/if}

<style>
  section {
    display: grid;
    /* A lobby with room to spare puts the QR code above the rest, to be scanned from across the table. */
    grid-template-columns: var(--invite-columns, 44% 1fr);
    align-items: center;
    gap: var(--space-2) var(--space-3);
    padding: var(--space-3);
    text-align: center;
  }

  .row {
    grid-column: 1 / -1;
  }

  .qr {
    width: min(100%, max(11rem, 100dvh - 26rem));
    margin-inline: auto;
  }

  .large {
    grid-template-columns: 1fr;
  }

  .large .qr {
    width: min(100%, 45dvh);
  }

  .words {
    container-type: inline-size;
  }

  /* One width for every letter, so that WWWWWW fits like any other code. */
  .code {
    font:
      800 min(24cqw, 3rem) / 1.1 ui-monospace,
      monospace;
    letter-spacing: 0.04em;
    white-space: nowrap;
    user-select: all;
  }
</style>
