<!-- @component What the room has to tell or ask, above the game. The game is shown without waiting for it. -->
<script lang="ts" module>
  addWords(words);
</script>

<script lang="ts">
  import { addWords } from '#app/lib/text/say.svelte.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { words } from '#shared/room/words.ts';
  import Approvals from '../people/Approvals.svelte';
  import HostKeyOffer from '../people/HostKeyOffer.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import LeaveGuard from './LeaveGuard.svelte';
  import MissedWins from './MissedWins.svelte';
  import Restored from './Restored.svelte';

  const { isOnline }: { isOnline: boolean } = $props();
  const live = liveRoom();
  const newDevice = $derived(live.room.you.devices.find(({ isNew }) => isNew));
</script>

{#if isOnline && !live.refusal}
  <Approvals />
  {#if newDevice}
    <Loaded from={import('../people/NewDevice.svelte')}>
      {#snippet children({ default: NewDevice })}<NewDevice device={newDevice} />{/snippet}
    </Loaded>
  {/if}
  <HostKeyOffer />
{/if}
<Restored />
{#if isOnline}<MissedWins />{/if}
{#if !live.isPractice}<LeaveGuard />{/if}
