<!-- @component Makes the link that restores the host. The room keeps only its hash, so it is shown just once. -->
<script lang="ts">
  import { copy, share } from '#app/lib/ui/clipboard.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import QrCode from '#app/lib/ui/QrCode.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { newSecret } from '#app/lib/phone/identity.ts';
  import { inviteLink } from '../frame/invite-link.svelte.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  let key = $state('');
  const link = $derived(`${inviteLink(live.room.id)}#key=${key}`);

  async function make(): Promise<void> {
    const secret = newSecret();
    if ((await live.send('set_host_key', { key: secret })).success) key = secret;
  }
</script>

{#if key}
  <p>
    <b>Send this to yourself, or take a screenshot.</b> Whoever has it can take over as host, and it is not shown
    again.
  </p>
  <div class="qr"><QrCode {link} /></div>
  <div class="row">
    <button class="button grow" onclick={() => copy(link, 'Key')}><Icon name="copy" />Copy</button>
    <button class="button grow" onclick={() => share({ url: link }, 'Key')}>
      <Icon name="share" />Share
    </button>
  </div>
{:else}
  <p>
    If this phone is lost, or its browser forgets you, the key is a link that makes any phone the host again,
    with nobody’s help.
  </p>
  {#if live.room.you.hosting?.hasKey}
    <p class="hint">You have made one already. A new one cancels it.</p>
  {/if}
  <SendButton class="button primary" send={make}>
    {live.room.you.hosting?.hasKey ? 'Make a new key' : 'Make my key'}
  </SendButton>
{/if}

<style>
  .qr {
    width: min(60%, 35vh);
    margin-inline: auto;
  }
</style>
