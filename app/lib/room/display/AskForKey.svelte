<!-- @component A TV outside a locked room. -->
<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import CodePad from './CodePad.svelte';

  const live = liveRoom();
  const tried = $derived(page.url.searchParams.get('key') ?? '');

  /** The key goes in the address, so that it outlasts a reload. With none, the room may have been unlocked. */
  async function enter(displayKey: string | null): Promise<void> {
    if (displayKey) await goto(`?key=${displayKey}`, { replaceState: true });
    live.client.rejoinWith({ displayKey: displayKey ?? undefined });
  }
</script>

<CodePad
  title="This game is locked"
  label="Enter the key from Show on a TV, in the host’s menu. Or have them unlock the game, and press OK."
  {tried}
  error={tried && 'That key does not open this game.'}
  onenter={enter}
/>
