<script lang="ts">
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import AdjustStack from './AdjustStack.svelte';
  import { describeValue } from '../forms/amounts.ts';
  import NightSheet, { type SheetTitle } from '../night/NightSheet.svelte';
  import Pairs from '../forms/Pairs.svelte';
  import Payments from './Payments.svelte';
  import Standings from './Standings.svelte';

  const live = pokerRoom();
  const { you, ledger, settings, tournament, handId, stage } = $derived(live.room);
  const isUndecided = $derived(tournament?.finished === false);
  const mayAdjust = $derived(
    you.isHost && stage !== 'ended' && (!tournament || (tournament.started && isUndecided)),
  );
  let open = $state<SheetTitle | null>(null);
  let adjusting = $state<PlayerId | null>(null);
</script>

{#if ledger.length === 0}
  <p>Nobody has bought in yet.</p>
{:else}
  <p class="hint">
    {settings.chipValue ? `${describeValue(settings.chipValue)}.` : 'Counted in chips.'}
    {#if handId}This hand counts once it is finished.{/if}
    {#if mayAdjust}Tap a player to enter a buy-in, a cash-out or a move.{/if}
  </p>
  <div class="card"><Standings onpick={mayAdjust ? (id) => (adjusting = id) : undefined} /></div>
  {#if isUndecided}
    <p>Who pays whom is worked out when the tournament is over.</p>
  {:else}
    <h3>Who pays whom</h3>
    <div class="card"><Payments /></div>
  {/if}
{/if}
<Pairs>
  <button class="button" onclick={() => (open = 'Every entry')}>Every entry</button>
  {#if you.isHost && stage !== 'ended'}<button class="button" onclick={() => (open = 'Chip value')}>
      Chip value
    </button>{/if}
</Pairs>
<NightSheet bind:open />
{#if adjusting}<AdjustStack playerId={adjusting} onclose={() => (adjusting = null)} />{/if}

<style>
  .card {
    padding: var(--space-1) var(--space-3);
  }
</style>
