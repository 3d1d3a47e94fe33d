<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import type { PlayerView } from '#shared/games/poker/views/view.ts';
  import { pokerRoom } from '../live.ts';
  import AdjustStack from '../ledger/AdjustStack.svelte';
  import TableButton from '../play/TableButton.svelte';
  import { costOfLeaving } from '../seating/cost-of-leaving.ts';
  import { sitOutNote } from '../seating/sit.ts';
  import { askFirst } from './ask-first.ts';

  const { player }: { player: PlayerView } = $props();
  const live = pokerRoom();
  const { id: playerId, status, sittingOut } = $derived(player);
  const name = $derived(live.nameOf(playerId));
  let isAdjusting = $state(false);

  const fold = (): Promise<boolean> =>
    askFirst(live, { title: `Fold ${name}’s hand?`, action: 'Fold it' }, 'owner_force_fold', { playerId });

  function standUp(): Promise<boolean> {
    const detail = costOfLeaving(live.room, playerId) ?? undefined;
    const question = { title: `Take ${name} off the table?`, detail, action: 'Take off the table' };
    return askFirst(live, question, 'owner_cash_out', { playerId });
  }
</script>

<div class="grow">
  <TableButton
    meaning={String(sittingOut)}
    note={sittingOut ? undefined : sitOutNote(live, player)}
    send={() => live.send(sittingOut ? 'sit_in' : 'sit_out', { playerId })}
  >
    {sittingOut ? 'Sit back in' : 'Sit out'}
  </TableButton>
  <SendButton disabled={!live.room.handId || status !== 'active'} send={fold}>Fold hand</SendButton>
  {#if live.room.you.isHost}
    <button class="button" onclick={() => (isAdjusting = true)}>Change stack</button>
    <SendButton class="button danger" disabled={player.leaving} send={standUp}>Stand up</SendButton>
  {/if}
</div>
{#if isAdjusting}<AdjustStack {playerId} onclose={() => (isAdjusting = false)} />{/if}

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7rem, 40%), 1fr));
    gap: var(--space-2);
    padding-block: var(--space-2);
  }
</style>
