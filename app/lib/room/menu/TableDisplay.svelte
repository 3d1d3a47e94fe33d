<script lang="ts">
  import { share } from '#app/lib/ui/clipboard.ts';
  import QrCode from '#app/lib/ui/QrCode.svelte';
  import { inviteLink } from '../frame/invite-link.svelte.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const key = $derived(live.room.you.displayKey);
  const link = $derived(`${inviteLink(live.room.id)}/table${key ? `?key=${key}` : ''}`);
  const address = $derived(new URL('/tv', link));
</script>

<dl class="card centred">
  <dt>In the TV’s browser, go to</dt>
  <dd><code>{address.host}<wbr />{address.pathname}</code></dd>
  <dt>Enter this code with the remote</dt>
  <dd><code>{live.room.id}</code></dd>
  {#if key}
    <dt>The game is locked, so then enter this key</dt>
    <dd><code>{key}</code></dd>
  {/if}
</dl>
{#if live.room.locked && !key}
  <p class="error">The game is locked, so the TV will ask for a key. The host’s phone shows it here.</p>
{/if}
<p>The TV takes no seat and shows no secrets. A tablet on the table can scan this instead.</p>
<div><QrCode {link} /></div>
<button class="button" onclick={() => share({ url: link }, 'Link')}>Share the link</button>

<style>
  dd + dt {
    margin-top: var(--space-2);
  }

  code {
    font:
      800 min(var(--text-large), 7vw) ui-monospace,
      monospace;
  }

  div {
    width: min(45%, 25dvh);
    margin-inline: auto;
  }
</style>
