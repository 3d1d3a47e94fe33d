<script lang="ts" module>
  const loadPlay = alongside(() => import('./Play.svelte'));
  const loadResult = once(() => import('./ChallengeResult.svelte'));
</script>

<script lang="ts">
  import { alongside, atLeisure, once } from '#app/lib/loading.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import BiggerTable from './BiggerTable.svelte';
  import ChallengeLobby from './ChallengeLobby.svelte';
  import { challengeRoom, isHosted } from './live.ts';
  import { loadParty } from './load-party.ts';
  import { isReadable } from './packs/translate.svelte.ts';

  const live = challengeRoom();
  const { result, status } = $derived(live.room);
  const hasParty = $derived(isHosted(live));
  const hasWords = $derived(isReadable(live.room.pack));

  // In case the wifi drops before it is wanted.
  atLeisure(loadResult);
</script>

{#if hasWords && hasParty}
  <Loaded from={loadParty()}>{#snippet children({ Speaker })}<Speaker />{/snippet}</Loaded>
{/if}
{#if status === 'lobby'}
  <ChallengeLobby />
{:else if hasWords}
  <BiggerTable />
  {#if result}
    <Loaded from={loadResult()}>{#snippet children({ default: Result })}<Result {result} />{/snippet}</Loaded>
  {:else if hasParty && !live.seat?.board}
    <Loaded from={loadParty()}>{#snippet children({ Overview })}<Overview />{/snippet}</Loaded>
  {:else}
    <Loaded from={loadPlay()}>{#snippet children({ default: Play })}<Play />{/snippet}</Loaded>
  {/if}
{/if}
