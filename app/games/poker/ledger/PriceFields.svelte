<script lang="ts">
  import { decimalsOf } from '#shared/games/poker/bank/money.ts';
  import AmountField from '../forms/AmountField.svelte';
  import type { Price } from './price.ts';

  const COMMON = ['USD', 'EUR', 'GBP', 'CAD', 'AUD', 'INR'];
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: 'currency' });
  const groups = [
    ['Common', COMMON],
    ['Others', Intl.supportedValuesOf('currency').filter((code) => !COMMON.includes(code))],
  ] as const;

  let { label, price = $bindable() }: { label: string; price: Price } = $props();
  const id = $props.id();

  function setCurrency(currency: string): void {
    const decimals = currency ? decimalsOf(currency) : 0;
    price = { currency, decimals, money: decimals === price.decimals ? price.money : null };
  }
</script>

<div class="field">
  <label for={id}>Currency</label>
  <select {id} class="input" bind:value={() => price.currency, setCurrency}>
    <option value="">None, just chips</option>
    {#each groups as [group, codes] (group)}
      <optgroup label={group}>
        {#each codes as code (code)}<option value={code}>{code} · {names.of(code)}</option>{/each}
      </optgroup>
    {/each}
  </select>
</div>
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
