<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { pokerRoom } from '../live.ts';
  import { purchase } from '../forms/amounts.ts';
  import SendForm from '../forms/SendForm.svelte';

  const { onsent }: { onsent: () => void } = $props();
  const live = pokerRoom();
  const { settlement, tournament, usualBuyIn, settings } = $derived(live.room);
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
      <b>{plural(settlement.length, ['# payment is not ticked off.', '# payments are not ticked off.'])}</b>
      Whatever is owed can still be ticked off there.
    </p>
  {/if}
  {#if tournament}
    <p>Everyone enters again: {purchase(usualBuyIn, settings.chipValue)}.</p>
  {:else}
    <Toggle
      label="Everyone buys {purchase(usualBuyIn, settings.chipValue)}"
      checked={buyIn}
      onchange={(is) => (buyIn = is)}
    />
  {/if}
</SendForm>
