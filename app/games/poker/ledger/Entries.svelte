<script lang="ts">
  import { timeOfDay } from '#app/lib/time-of-day.ts';
  import type { LedgerEntry } from '#shared/games/poker/bank/records.ts';
  import { chips, pokerRoom } from '../live.ts';
  import { amountOf, worth } from '../forms/amounts.ts';
  import Earlier from '../forms/Earlier.svelte';
  import { Tonight } from '../night/tonight.svelte.ts';

  const VERBS = {
    'buy-in': 'bought in for',
    rebuy: 'rebought for',
    'top-up': 'topped up by',
    'cash-out': 'cashed out',
    forfeit: 'forfeited',
  };

  const live = pokerRoom();
  const pages = new Tonight(live, 'ledger');

  function inWords(entry: LedgerEntry): string {
    const name = live.nameOf(entry.playerId);
    const value = live.room.settings.chipValue;
    switch (entry.type) {
      case 'payment':
        return `${name} paid ${live.nameOf(entry.to)} ${amountOf({ amount: entry.chips, money: entry.money }, value)}`;
      case 'move':
        return `${chips(entry.chips)} moved from ${name} to ${live.nameOf(entry.to)}`;
      case 'prize':
        return `${name} won a prize of ${worth(entry.chips, value)}`;
      default:
        return `${name} ${VERBS[entry.type]} ${chips(entry.chips)}`;
    }
  }
</script>

{#if pages.records.length > 0}
  <ol class="card list" aria-label="Entries">
    {#each pages.records.toReversed() as entry (entry)}
      <li>
        <span class="grow">{inWords(entry)}</span><time class="hint">{timeOfDay.format(entry.at)}</time>
      </li>
    {/each}
  </ol>
{/if}
<Earlier {pages} what="the entries" empty={pages.records.length === 0 && 'Nobody has bought in yet.'} />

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
