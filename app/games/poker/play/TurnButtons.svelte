<!-- @component What the player on turn may do, and its price. Shown afresh for each decision. -->
<script lang="ts" module>
  import { atLeisure, once } from '#app/lib/loading.ts';

  const loadRaiseSheet = once(() => import('./RaiseSheet.svelte'));
  // In case the wifi drops before it is wanted.
  atLeisure(loadRaiseSheet);
</script>

<script lang="ts">
  import { onDestroy } from 'svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { asking } from '#app/lib/ui/confirm.svelte.ts';
  import type { Action } from '#shared/games/poker/state.ts';
  import type { Turn } from '#shared/games/poker/views/view.ts';
  import { chips, playerOnTurn, pokerRoom } from '../live.ts';
  import ButtonRow from './ButtonRow.svelte';
  import TableButton from './TableButton.svelte';
  import { actionOnItsWay, playTurn, raiseLabel } from './turn.ts';

  const { turn }: { turn: Turn } = $props();
  const live = pokerRoom();
  const { actions, toCall, minTo, maxTo, straddleTo } = $derived(turn);
  const sending = $derived(actionOnItsWay(live));
  const stay = $derived(actions.find((action) => action === 'check' || action === 'bring-in') ?? 'call');
  const raise = $derived(actions.includes('bet') ? 'bet' : 'raise');
  const isRaising = $derived(sending !== undefined && sending !== 'fold' && sending !== stay);
  let isChoosing = $state(false);
  let isAsking = false;

  async function play(action: Action, amount?: number): Promise<void> {
    isChoosing = false;
    isAsking = true;
    await playTurn(live, action, amount);
    isAsking = false;
  }

  // A question about this decision goes when the decision does.
  onDestroy(() => isAsking && asking.now?.answer(false));
</script>

<ButtonRow label="Actions">
  <TableButton
    meaning="fold"
    disabled={!actions.includes('fold')}
    busy={sending === 'fold'}
    send={() => play('fold')}
  >
    Fold
  </TableButton>
  <TableButton
    meaning={stay}
    busy={sending === stay}
    note={toCall === playerOnTurn(live)?.stack ? /* @wc-include */ 'all-in' : undefined}
    send={() => play(stay)}
  >
    {#if stay === 'check'}Check{:else if stay === 'call'}Call {chips(toCall)}{:else}Bring in {chips(
        toCall,
      )}{/if}
  </TableButton>
  {#if minTo !== null && maxTo !== null}
    {#if minTo === maxTo && actions.includes('all-in')}
      <TableButton meaning="all-in" busy={isRaising} send={() => play('all-in')}>
        All-in {chips(maxTo)}
      </TableButton>
    {:else if minTo === maxTo && straddleTo === null}
      <TableButton meaning={raise} busy={isRaising} send={() => play(raise, minTo)}>
        {raiseLabel(turn, chips(minTo))}
      </TableButton>
    {:else}
      <TableButton
        meaning="raise"
        busy={isRaising}
        aria-haspopup="dialog"
        note={straddleTo === null ? `${chips(minTo)} or more` : 'or straddle'}
        send={() => (isChoosing = !sending)}
      >
        {raise === 'bet' ? 'Bet' : 'Raise'}
      </TableButton>
    {/if}
  {/if}
</ButtonRow>
{#if isChoosing && minTo !== null && maxTo !== null}
  <Loaded from={loadRaiseSheet()}>
    {#snippet children({ default: RaiseSheet })}<RaiseSheet
        {turn}
        {minTo}
        {maxTo}
        {play}
        onclose={() => (isChoosing = false)}
      />{/snippet}
  </Loaded>
{/if}
