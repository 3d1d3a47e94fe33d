<script lang="ts">
  import { linkTo } from '#app/lib/room/frame/invite-link.svelte.ts';
  import { share } from '#app/lib/ui/clipboard.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import QrCode from '#app/lib/ui/QrCode.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { LONGEST_QR_LINK } from './link.ts';

  const { link, onclose }: { link: string; onclose: () => void } = $props();
  const url = $derived(linkTo(link));
</script>

<Sheet title="Invite" {onclose}>
  {#if url.length <= LONGEST_QR_LINK}
    <div><QrCode link={url} /></div>
    <p>
      Each phone gets its own card. With no signal, it needs Tableside already: open the app there, and tap
      “Scan QR code”.
    </p>
  {:else}
    <p class="error" role="alert">This list is too long for a QR code that a phone can read.</p>
    <p>Send the link instead, or use a shorter list. Built-in packs always fit.</p>
  {/if}
  <button class="button" onclick={() => share({ url }, 'Link')}><Icon name="share" />Share link</button>
</Sheet>

<style>
  div {
    width: min(100%, 62dvh);
    margin-inline: auto;
  }
</style>
