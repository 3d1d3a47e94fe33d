<script lang="ts">
  import { locale } from '#app/lib/text/formats.ts';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import { defaultPayouts } from '#shared/games/poker/tournament/prizes.ts';
  import { sum } from '#shared/games/poker/sums.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { ordinal } from '../forms/amounts.ts';
  import Pairs from '../forms/Pairs.svelte';

  /** Percentages, first place first. Null follows the number of entrants. */
  let { payouts = $bindable(), players }: { payouts: number[] | null; players: number } = $props();
  const usual = $derived(defaultPayouts(players));
  const percent = (share: number): string => (share / 100).toLocaleString(locale, { style: 'percent' });
  const total = $derived(sum(payouts ?? []));
</script>

<Toggle
  label="Choose the payouts"
  hint="Otherwise they follow the number of entrants: {usual.map(percent).join(', ')} for {players}."
  checked={payouts !== null}
  onchange={(isOwn) => (payouts = isOwn ? [...usual] : null)}
/>
{#if payouts}
  {const shares = $derived(payouts)}
  <Pairs>
    {#each shares.keys() as index (index)}
      <AmountField
        decimals={0}
        label="{ordinal(index + 1)} place, %"
        max={100}
        bind:value={() => shares[index] || null, (share) => (payouts = shares.with(index, share ?? 0))}
      />
    {/each}
  </Pairs>
  {#if total !== 100}<p class="error" role="status">These add up to {total}%. Make it 100%.</p>{/if}
  <Pairs>
    <button
      type="button"
      class="button"
      disabled={shares.length === 1}
      onclick={() => (payouts = shares.slice(0, -1))}
    >
      Pay one fewer
    </button>
    <button
      type="button"
      class="button"
      disabled={shares.length === POKER_LIMITS.seats}
      onclick={() => (payouts = [...shares, Math.max(0, 100 - total)])}
    >
      Pay one more
    </button>
  </Pairs>
{/if}
