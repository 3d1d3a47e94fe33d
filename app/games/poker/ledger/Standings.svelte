<!-- @component One line for each person's night, best first. -->
<script lang="ts">
  import Avatar from '#app/lib/ui/Avatar.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { formatMoney } from '#shared/games/poker/bank/money.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import { countOf, netOf, ordinal, worth } from '../forms/amounts.ts';
  import { nightSoFar, standingsOf } from './standings.ts';

  /** Makes the lines of those still seated into buttons. */
  const { onpick }: { onpick?: (id: PlayerId) => void } = $props();
  const live = pokerRoom();
  const { tournament, settings, seated, stage } = $derived(live.room);
  const value = $derived(settings.chipValue);
  const lines = $derived(standingsOf(nightSoFar(live.room)));

  function notesOn({ playerId, boughtIn, cashedOut, paidChips, paidMoney }: (typeof lines)[number]): string {
    const settled = (amount: number, write: (amount: number) => string): string | false =>
      amount !== 0 && `${amount > 0 ? 'paid' : 'received'} ${write(Math.abs(amount))}`;
    return [
      `In ${worth(boughtIn, value)}`,
      cashedOut > 0 &&
        tournament?.finished !== false &&
        `${tournament ? 'prize' : 'out'} ${worth(cashedOut, value)}`,
      settled(paidChips, (amount) => countOf(amount, 'chip')),
      value && settled(paidMoney, (money) => formatMoney(money, value)),
      stage !== 'ended' && !seated.includes(playerId) && 'left',
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet contents(line: (typeof lines)[number])}
  {const name = $derived(live.person(line.playerId)?.name ?? '')}
  {#if line.place}<b class="place">{ordinal(line.place)}</b>{:else}<Avatar id={line.playerId} {name} />{/if}
  <span class="grow figures">
    <bdi>{name}</bdi>
    {#if tournament?.finished === false}
      <b>{countOf(line.net + line.boughtIn - line.cashedOut, 'chip')}</b>
    {:else}
      <b class={{ up: line.net > 0, down: line.net < 0 }}>{netOf(line, value)}</b>
    {/if}
    <span class="hint">{notesOn(line)}</span>
  </span>
{/snippet}

<ol class="list" aria-label="Standings">
  {#each lines as line (line.playerId)}
    <li>
      {#if onpick && seated.includes(line.playerId)}
        <button class="row grow" onclick={() => onpick(line.playerId)}>
          {@render contents(line)}<Icon name="next" />
        </button>
      {:else}
        {@render contents(line)}
      {/if}
    </li>
  {/each}
</ol>

<style>
  button {
    --icon: 16px;
    align-self: stretch;
    gap: inherit;
    text-align: start;
  }

  .figures {
    display: flex;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
    line-height: 1.25;
  }

  bdi {
    flex: 1 5em;
    font-weight: 700;
    text-align: left;
  }

  .hint {
    flex-basis: 100%;
  }

  .place {
    flex: none;
    min-width: 2.2em;
  }

  .up {
    color: var(--good);
  }

  .down {
    color: var(--danger);
  }

  b {
    white-space: nowrap;
  }

  :global(.display) bdi {
    overflow: hidden;
    text-overflow: ellipsis;
    white-space: nowrap;
  }

  :global(.display) .hint {
    display: none;
  }
</style>
