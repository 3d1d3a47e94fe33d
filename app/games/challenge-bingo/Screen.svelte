<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import BiggerTable from './BiggerTable.svelte';
  import ChallengeLobby from './ChallengeLobby.svelte';
  import ChallengeResult from './ChallengeResult.svelte';
  import { challengeRoom, isHosted } from './live.ts';
  import { loadParty } from './load-party.ts';
  import { isReadable } from './packs/translate.svelte.ts';
  import Play from './Play.svelte';

  const live = challengeRoom();
  const { result, status } = $derived(live.room);
  const hasParty = $derived(isHosted(live));
  const hasWords = $derived(isReadable(live.room.pack));
</script>

{#if hasWords && hasParty}
  <Loaded from={loadParty()}>{#snippet children({ Speaker })}<Speaker />{/snippet}</Loaded>
{/if}
{#if status === 'lobby'}
  <ChallengeLobby />
{:else if hasWords}
  <BiggerTable />
  {#if result}
    <ChallengeResult {result} />
  {:else if hasParty && !live.seat?.board}
    <Loaded from={loadParty()}>{#snippet children({ Overview })}<Overview />{/snippet}</Loaded>
  {:else}
    <Play />
  {/if}
{/if}
