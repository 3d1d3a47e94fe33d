<script lang="ts">
  import { untrack } from 'svelte';
  import Fetching from '#app/lib/room/menu/Fetching.svelte';
  import { timeOfDay } from '#app/lib/time-of-day.ts';
  import type { Night } from '#shared/games/poker/bank/night.ts';
  import { chips, pokerRoom } from '../live.ts';
  import { amountOf, inUnit } from '../forms/amounts.ts';
  import { NightHistory } from '../night/night-history.svelte.ts';
  import { entriesOf, type PricedEntry } from './entries.ts';
  import { stakesUnit } from '#shared/games/poker/bank/stakes.ts';

  const { night }: { night: Night } = $props();
  const live = pokerRoom();
  const records = new NightHistory(
    live,
    'ledger',
    untrack(() => night.night),
  ).loadAll();

  function inWords({ entry, money }: PricedEntry): string {
    const name = live.nameOf(entry.playerId);
    const cash = amountOf({ amount: entry.chips, money }, night.chipValue);
    const unit = stakesUnit(night.chipValue, night.startingStack !== null);
    const price = money === null || unit ? '' : ` (${inUnit(Math.abs(money), night.chipValue)})`;
    const amount = `${chips(Math.abs(entry.chips), unit)}${price}`;
    switch (entry.type) {
      case 'payment':
      case 'untick':
        return `${name} paid ${live.nameOf(entry.to)} ${cash}`;
      case 'move':
        return `${amount} moved from ${name} to ${live.nameOf(entry.to)}`;
      case 'prize':
        return `${name} won a prize of ${cash}`;
      case 'correction':
        return entry.chips > 0
          ? `${name} got ${amount} when hand ${entry.hand} was corrected`
          : `${name} gave back ${amount} when hand ${entry.hand} was corrected`;
      case 'buy-in':
        return `${name} bought in for ${amount}`;
      case 'rebuy':
        return `${name} rebought for ${amount}`;
      case 'top-up':
        return `${name} topped up by ${amount}`;
      case 'cash-out':
        return `${name} cashed out ${amount}`;
      case 'recount':
        return entry.chips > 0
          ? `A recount gave ${name} ${amount} more`
          : `A recount gave ${name} ${amount} less`;
      case 'difference':
        return entry.chips > 0
          ? `${name} got ${amount} because the count was short`
          : `${name} gave up ${amount} because the count was over`;
      case 'forfeit':
        return `${name} forfeited ${amount}`;
    }
  }
</script>

{#await records}
  <Fetching />
{:then fetched}
  <ol class="card list" aria-label="Entries">
    {#each entriesOf(night, fetched).toReversed() as priced (priced)}
      <li>
        <span class="grow">{inWords(priced)}</span>
        {#if priced.at}<time class="hint">{timeOfDay.format(priced.at)}</time>{/if}
      </li>
    {:else}
      <li>Nobody has bought in yet.</li>
    {/each}
  </ol>
{/await}

<style>
  ol {
    padding-block: var(--space-1);
  }

  li {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .grow {
    flex-basis: 9em;
  }
</style>
