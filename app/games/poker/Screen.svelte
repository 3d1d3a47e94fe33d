<script lang="ts">
  import { isNightOver, pokerRoom } from './live.ts';
  import Play from './play/Play.svelte';
  import { hasPlayed } from './seating/sit.ts';
  import Lobby from './setup/Lobby.svelte';
  import Setup from './setup/Setup.svelte';

  const live = pokerRoom();
  const { stage, you, seated, waiting, ownerId } = $derived(live.room);
  const needsSetUp = $derived(
    you.isHost && ![...seated, ...waiting].includes(ownerId) && !hasPlayed(live, ownerId),
  );
</script>

{#if isNightOver(live)}
  <h2 class="centred">The night is over</h2>
{:else if stage !== 'lobby'}
  <Play />
{:else if needsSetUp}
  <Setup />
{:else}
  <Lobby />
{/if}
