<script lang="ts" module>
  const loadPlay = alongside(() => import('./play/Play.svelte'));
</script>

<script lang="ts">
  import { alongside, atLeisure } from '#app/lib/loading.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { isNightOver, pokerRoom } from './live.ts';
  import NightResult from './night/NightResult.svelte';
  import { loadRealChips, loadSheets } from './on-demand.ts';
  import { loadVariants } from './load-variants.ts';
  import { hasPlayed } from './seating/sit.ts';
  import Lobby from './setup/Lobby.svelte';
  import ReentryOffer from './undo/ReentryOffer.svelte';

  const live = pokerRoom();
  const { stage, you, seated, waiting, ownerId, tournament, isPlain } = $derived(live.room);
  const isHostIn = $derived([...seated, ...waiting].includes(ownerId) || hasPlayed(live, ownerId));
  // A host who only runs a tournament, or sits a night out, leaves no line in its ledger.
  const isUnderWay = $derived((tournament !== null || live.room.earlier.length > 0) && seated.length > 0);
  const needsSetUp = $derived(you.isHost && !isHostIn && !isUnderWay);

  // In case the wifi drops before they are wanted.
  atLeisure(loadSheets);
  atLeisure(() => import('./ledger/Ledger.svelte'));
  $effect(() => void (isPlain || atLeisure(loadVariants)));
</script>

{#if isNightOver(live)}
  <NightResult />
{:else if stage === 'lobby' && needsSetUp}
  <Loaded from={import('./setup/Setup.svelte')}>
    {#snippet children({ default: Setup })}<Setup />{/snippet}
  </Loaded>
{:else if live.room.settings.chips === 'real'}
  <Loaded from={loadRealChips()}>{#snippet children(real)}<real.Screen />{/snippet}</Loaded>
{:else if stage !== 'lobby'}
  <Loaded from={loadPlay()}>{#snippet children({ default: Play })}<Play />{/snippet}</Loaded>
{:else}
  <Lobby />
{/if}
<ReentryOffer />
