<script lang="ts">
  import ChallengeLobby from './ChallengeLobby.svelte';
  import ChallengeResult from './ChallengeResult.svelte';
  import { challengeRoom } from './live.ts';
  import Play from './Play.svelte';

  const live = challengeRoom();
</script>

{#if live.room.result}
  <ChallengeResult result={live.room.result} />
{:else if live.room.status === 'playing'}
  <Play />
{:else}
  <ChallengeLobby />
{/if}
