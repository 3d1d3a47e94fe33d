<!-- @component What one player can do with an open pot. -->
<script lang="ts">
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom, wholePot } from '../live.ts';
  import ButtonRow from '../play/ButtonRow.svelte';
  import TransferSheet, { type Transfer } from './TransferSheet.svelte';

  const { playerId, onsent }: { playerId: PlayerId; onsent?: () => void } = $props();
  const live = pokerRoom();
  const hasChips = $derived(live.room.players.some(({ id, stack }) => id === playerId && stack > 0));
  let transfer = $state<Transfer | null>(null);

  function finish(): void {
    transfer = null;
    onsent?.();
  }
</script>

<ButtonRow label="Actions">
  <button class="button" disabled={wholePot(live) === 0} onclick={() => (transfer = 'take_from_pot')}>
    Take
  </button>
  <button class="button" disabled={!hasChips} onclick={() => (transfer = 'pay_player')}>Pay a player</button>
  <button class="button" disabled={!hasChips} onclick={() => (transfer = 'put_in')}>Put in</button>
</ButtonRow>
{#if transfer}<TransferSheet {transfer} {playerId} onclose={() => (transfer = null)} onsent={finish} />{/if}
