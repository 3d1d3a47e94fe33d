<script lang="ts">
  import { decimalsOf } from '#shared/games/poker/bank/money.ts';
  import AmountField from '../forms/AmountField.svelte';
  import CurrencyField from './CurrencyField.svelte';
  import type { Price } from './price.ts';

  let { label, price = $bindable() }: { label: string; price: Price } = $props();

  function setCurrency(currency: string): void {
    const decimals = currency ? decimalsOf(currency) : 0;
    price = { currency, decimals, money: decimals === price.decimals ? price.money : null };
  }
</script>

<CurrencyField label="Currency" bind:currency={() => price.currency, setCurrency} />
{#if price.currency}
  {#key price.decimals}
    <AmountField
      label="{label} in {price.currency}"
      decimals={price.decimals}
      currency={price.currency}
      bind:value={() => price.money, (money) => (price = { ...price, money })}
    />
  {/key}
{/if}
