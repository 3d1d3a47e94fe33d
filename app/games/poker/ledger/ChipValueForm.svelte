<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { describeValue } from '../forms/amounts.ts';
  import SendForm from '../forms/SendForm.svelte';
  import { chipValueOf, NO_PRICE, type Price } from './price.ts';
  import PriceFields from './PriceFields.svelte';

  const { onsent }: { onsent: () => void } = $props();
  const live = pokerRoom();
  const saved = live.room.settings.chipValue;
  let chips = $state<number | null>(saved?.chips ?? live.room.usualBuyIn);
  let price = $state.raw<Price>(saved ?? NO_PRICE);
  const chipValue = $derived(chipValueOf(chips, price));
  const isInHand = $derived(live.room.handId !== null);
</script>

<SendForm
  action={isInHand ? 'Save after this hand' : 'Save'}
  disabled={isInHand}
  send={() => live.send('owner_update_config', { chipValue }, { quiet: true })}
  {onsent}
>
  <p class="hint">With a value, nets and payments are shown in money. The app moves none.</p>
  <PriceFields label="Price" bind:price />
  {#if price.currency}
    <AmountField decimals={0} label="For this many chips" bind:value={chips} />
    <b class="centred">{chipValue ? describeValue(chipValue) : '\u00a0'}</b>
  {/if}
</SendForm>
