<script lang="ts">
  import { share } from '#app/lib/ui/clipboard.ts';
  import QrCode from '#app/lib/ui/QrCode.svelte';
  import { inviteLink } from '../frame/invite-link.svelte.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const key = $derived(live.room.you.displayKey);
  const link = $derived(`${inviteLink(live.room.id)}/table${key ? `?key=${key}` : ''}`);
</script>

<p>Open this on a TV, or on a tablet in the middle of the table. It takes no seat and shows no secrets.</p>
{#if live.room.locked && !key}<p class="error">
    The room is locked, so only the link on the host’s phone will work.
  </p>{/if}
<div><QrCode {link} /></div>
<p class="centred"><b>{new URL(link).host}<wbr />{new URL(link).pathname}<wbr />{new URL(link).search}</b></p>
<button class="button" onclick={() => share({ url: link }, 'Link')}>Share the link</button>

<style>
  b {
    font-size: min(1rem, 6vw);
  }

  div {
    width: min(60%, 35dvh);
    margin-inline: auto;
  }
</style>
