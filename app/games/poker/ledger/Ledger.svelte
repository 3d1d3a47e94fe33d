<script lang="ts">
  import { isUndecided, type Night } from '#shared/games/poker/bank/night.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import AdjustStack from './AdjustStack.svelte';
  import { describeStakes } from '../forms/amounts.ts';
  import { sheetOpener } from '../night/open-sheet.ts';
  import Pairs from '../forms/Pairs.svelte';
  import Payments from './Payments.svelte';
  import Standings from './Standings.svelte';
  import Settling from '../season/Settling.svelte';

  const { night }: { night: Night } = $props();
  const live = pokerRoom();
  const { you, ledger, tournament, handId, stage } = $derived(live.room);
  const mayAdjust = $derived(
    you.isHost &&
      live.room.settings.chips === 'virtual' &&
      stage !== 'ended' &&
      (!tournament || (tournament.started && !tournament.finished)),
  );
  const open = sheetOpener();
  let adjusting = $state<PlayerId | null>(null);
</script>

{#if ledger.length === 0}
  <p>Nobody has bought in yet.</p>
{:else}
  <p class="hint">
    {describeStakes(night)}.
    {#if handId}This hand counts once it is finished.{/if}
    {#if mayAdjust}{tournament
        ? 'Tap a player to enter a rebuy or a move.'
        : 'Tap a player to enter a buy-in, a cash-out or a move.'}{/if}
  </p>
  <div class="card"><Standings {night} onpick={mayAdjust ? (id) => (adjusting = id) : undefined} /></div>
{/if}
{#if isUndecided(night)}<p>
    {tournament
      ? 'Who pays whom is worked out when the tournament is over.'
      : 'Who pays whom is worked out when the count adds up.'}
  </p>{/if}
{#if night.payments.length + night.extras.length > 0 || (ledger.length > 0 && !isUndecided(night))}
  <h3>Who pays whom</h3>
  <div class="card"><Payments {night} /></div>
{/if}
<Settling {night} />
<Pairs>
  <button class="button" onclick={() => open({ name: 'entries' })}>Every entry</button>
  {#if you.isHost && stage !== 'ended'}<button class="button" onclick={() => open({ name: 'value' })}>
      Chip value
    </button>{/if}
</Pairs>
{#if adjusting}<AdjustStack playerId={adjusting} onclose={() => (adjusting = null)} />{/if}

<style>
  .card {
    padding: var(--space-1) var(--space-3);
  }
</style>
