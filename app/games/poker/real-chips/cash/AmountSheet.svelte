<!-- @component A buy-in of any amount but the usual one. -->
<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import AmountField from '../../forms/AmountField.svelte';
  import SendForm from '../../forms/SendForm.svelte';
  import { pokerRoom } from '../../live.ts';
  import HandOut from '../chip-set/HandOut.svelte';
  import { bankLines } from './lines.ts';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const buyers = $derived(bankLines(live.room).filter(({ mayBuy }) => mayBuy));
  let playerId = $state('');
  let amount = $state<number | null>(live.room.usualBuyIn);
</script>

<Sheet title="Another amount" {onclose}>
  <SendForm
    action="Buy in"
    send={(options) => live.send('owner_buy_in', { playerId, amount: amount ?? 0 }, options)}
    onsent={onclose}
  >
    <label class="field">
      <span>Who</span>
      <select class="input" required bind:value={playerId}>
        {#each buyers as { playerId: id } (id)}<option value={id}>{live.nameOf(id)}</option>{/each}
      </select>
    </label>
    <AmountField label="Buy-in" bind:value={amount} />
    {#if amount}<HandOut {amount} />{/if}
  </SendForm>
</Sheet>
