<!-- @component Tells an older phone that another has its seat, until it keeps that one or signs it out. -->
<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { DeviceView } from '#shared/protocol/view.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import { howItGotIn } from './device-words.ts';

  const { device }: { device: DeviceView } = $props();
  const live = liveRoom();
  const { deviceId } = $derived(device);
  let putAside = $state('');
</script>

{#if putAside === deviceId}
  <button class="button offer" onclick={() => (putAside = '')}>Another phone has your seat. Check it</button>
{:else}
  {#key deviceId}
    <Sheet title="Another phone has your seat" onclose={() => (putAside = deviceId)}>
      <p>{howItGotIn(live, device)} It sees what you see, and can play for you.</p>
      <SendButton class="button primary" send={() => live.send('keep_device', { deviceId })}>
        That was me. Keep it
      </SendButton>
      <SendButton class="button danger" send={() => live.send('sign_out_device', { deviceId })}>
        Sign it out
      </SendButton>
    </Sheet>
  {/key}
{/if}
