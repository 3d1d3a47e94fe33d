<!-- @component The phones that can play a seat, oldest first. -->
<script lang="ts">
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import type { DeviceView } from '#shared/protocol/view.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import { howItGotIn } from './device-words.ts';

  const live = liveRoom();

  async function signOut({ deviceId, playerId, isThis }: DeviceView): Promise<void> {
    const title = isThis ? 'Sign this phone out?' : 'Sign that phone out?';
    const detail = `${live.nameOf(playerId)} keeps the seat. The phone would have to ask for it again.`;
    if (await confirm({ title, detail, action: 'Sign out' }))
      await live.send('sign_out_device', { deviceId });
  }
</script>

<ul class="card list">
  {#each live.room.you.devices as device (device.deviceId)}
    <li class="wraps">
      <span class="grow">
        <b>{live.nameOf(device.playerId)}</b>
        {#if device.isThis}<span class="tag">This phone</span>{/if}<br />
        <span class="hint">{howItGotIn(live, device)}</span>
      </span>
      {#if device.maySignOut}
        <SendButton class="button quiet danger" send={() => signOut(device)}>Sign out</SendButton>
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    padding-block: var(--space-1);
  }

  li :global(button) {
    flex: none;
  }
</style>
