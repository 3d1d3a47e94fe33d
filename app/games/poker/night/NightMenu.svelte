<!-- @component The night's part of the menu: money, the tournament and what has happened so far. -->
<script lang="ts">
  import { menuCloser } from '#app/lib/room/menu/close-menu.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import { endNight } from './end-night.ts';
  import NightSheet from './NightSheet.svelte';
  import { sheetTitle, type SheetName } from './sheet-names.ts';
  import RebuySheet from '../rebuys/RebuySheet.svelte';

  const live = pokerRoom();
  const closeMenu = menuCloser();
  const { you, tournament, settings, handId, handNumber, stage, earlier } = $derived(live.room);
  const isInHand = $derived(handId !== null);
  const isOpen = $derived(stage !== 'ended' && !tournament?.finished);
  const isUndecided = $derived(isOpen && tournament?.started);
  const unpaid = $derived(earlier.flatMap(({ settlement }) => settlement).length);
  let open = $state<SheetName | null>(null);
  let buyer = $state<PlayerId | null>(null);
</script>

{#snippet entry(name: SheetName, mustWait = false)}
  <button disabled={mustWait} onclick={() => (open = name)}>
    <b class="grow">{sheetTitle(name)}</b>
    {#if mustWait}<span class="hint">After this hand</span>{:else}<Icon name="next" />{/if}
  </button>
{/snippet}

<div class="card list">
  {#if tournament && isOpen}{@render entry('clock')}{/if}
  {@render entry('ledger')}
  {#if live.seat?.mayRebuy}
    <button onclick={() => (buyer = live.seatId)}>
      <b class="grow">Rebuy or top up</b><Icon name="next" />
    </button>
  {/if}
  {@render entry('hands')}
  {@render entry('chart')}
  {@render entry('exports')}
  {#if earlier.length > 0}
    <button onclick={() => (open = 'earlier')}>
      <b class="grow">Earlier nights</b>
      {#if unpaid > 0}<span class="hint">{unpaid} unpaid</span>{/if}<Icon name="next" />
    </button>
  {/if}
</div>
{#if you.isHost && stage !== 'ended'}
  <div class="card list">
    {@render entry('value', isInHand)}
    {#if isOpen && tournament}
      {@render entry('replan')}
    {:else if isOpen && handNumber === 1 && !isInHand}
      {@render entry('plan')}
    {/if}
    {#if isOpen && !live.isLocal}
      <fieldset disabled={isInHand}>
        <Toggle
          label="Rebuys need my approval"
          hint={isInHand ? 'Change this after the hand.' : undefined}
          checked={live.sending('owner_update_config').at(-1)?.payload.approveRebuys ??
            settings.approveRebuys}
          onchange={(approveRebuys) => live.send('owner_update_config', { approveRebuys })}
        />
      </fieldset>
    {/if}
    {#if isUndecided}
      {@render entry('chop', isInHand)}
    {:else}
      <SendButton class="" disabled={isInHand} send={async () => (await endNight(live)) && closeMenu()}>
        <b class="grow">End the night</b>
        {#if isInHand}<span class="hint">After this hand</span>{:else}<Icon name="next" />{/if}
      </SendButton>
    {/if}
  </div>
{/if}
<NightSheet bind:open onsent={closeMenu} />
{#if buyer}<RebuySheet playerId={buyer} onclose={() => (buyer = null)} onsent={closeMenu} />{/if}

<style>
  .card {
    padding-block: var(--space-1);
  }

  fieldset {
    display: block;
  }
</style>
