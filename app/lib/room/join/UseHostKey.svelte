<!-- @component Where the host's key leads. Nothing happens until a tap, since any phone may have opened it. -->
<script lang="ts">
  import Page from '#app/lib/ui/Page.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const { key, ondone }: { key: string; ondone: () => void } = $props();
  const live = liveRoom();
  const host = $derived(live.nameOf(live.room.ownerId));
  let signOutOthers = $state(false);
  let error = $state('');

  async function restore(): Promise<void> {
    const answer = await live.send('use_host_key', { key, signOutOthers }, { quiet: true });
    if (answer.success) ondone();
    else
      error =
        answer.error.code === 'INVALID_PAYLOAD' ? 'Part of this key is missing.' : live.explain(answer.error);
  }
</script>

<Page title="Host’s key">
  <p>This key gives this phone {host}’s seat in <b>{live.room.id}</b>, and makes it the host.</p>
  <div class="card list">
    <Toggle
      label="Sign out the host’s other phones"
      hint="If one is lost, or is not yours."
      checked={signOutOthers}
      onchange={(isOn) => (signOutOthers = isOn)}
    />
  </div>
  <span class="grow"></span>
  {#if error}<p class="error" role="alert">{error}</p>{/if}
  <SendButton class="button primary" send={restore}>Host on this phone</SendButton>
  <button class="button quiet" onclick={ondone}>Not now</button>
</Page>
