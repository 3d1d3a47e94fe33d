<script lang="ts">
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { chips, pokerRoom } from '../live.ts';
  import { countOf } from '../forms/amounts.ts';
  import SendForm from '../forms/SendForm.svelte';

  const { onsent }: { onsent: () => void } = $props();
  const live = pokerRoom();
  const { settlement, tournament, usualBuyIn } = $derived(live.room);
  let buyIn = $state(true);
</script>

<SendForm
  action="Start a new ledger"
  send={(options) => live.send('owner_same_table', { buyIn }, options)}
  {onsent}
>
  <p>The same people, seats and settings. This result stays in the menu, under Earlier nights.</p>
  {#if settlement.length > 0}
    <p>
      <b>{countOf(settlement.length, 'payment')} not ticked off.</b> Debts are not carried into the new ledger.
    </p>
  {/if}
  {#if !tournament}
    <Toggle
      label="Everyone buys in for {chips(usualBuyIn)}"
      checked={buyIn}
      onchange={(is) => (buyIn = is)}
    />
  {/if}
</SendForm>
