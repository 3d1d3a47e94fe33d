<script lang="ts">
  import { isNightOver, pokerRoom } from './live.ts';
  import NightResult from './night/NightResult.svelte';
  import Play from './play/Play.svelte';
  import { hasPlayed } from './seating/sit.ts';
  import Lobby from './setup/Lobby.svelte';
  import Setup from './setup/Setup.svelte';

  const live = pokerRoom();
  const { stage, you, seated, waiting, ownerId, tournament } = $derived(live.room);
  const isHostIn = $derived([...seated, ...waiting].includes(ownerId) || hasPlayed(live, ownerId));
  // A host who stands up to run a tournament leaves no line in its ledger.
  const needsSetUp = $derived(you.isHost && !isHostIn && !(tournament && seated.length > 0));
</script>

{#if isNightOver(live)}
  <NightResult />
{:else if stage !== 'lobby'}
  <Play />
{:else if needsSetUp}
  <Setup />
{:else}
  <Lobby />
{/if}
