<!-- @component One line for each person's night, best first. -->
<script lang="ts">
  import Avatar from '#app/lib/room/people/Avatar.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { isUndecided, type Night } from '#shared/games/poker/bank/night.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import { chipCount, inUnit, ordinal, signed } from '../forms/amounts.ts';
  import { standingsOf, type Standing } from './standings.ts';

  interface Props {
    night: Night;
    /** Makes the lines of those still seated into buttons. */
    onpick?: (id: PlayerId) => void;
  }

  const { night, onpick }: Props = $props();
  const live = pokerRoom();
  const { tournament, seated, stage } = $derived(live.room);
  const value = $derived(night.chipValue);
  const isRunning = $derived(night.startingStack !== null && isUndecided(night));
  const isOpen = $derived(night.night === live.room.night && stage !== 'ended');
  const standings = $derived(standingsOf(night, isRunning ? tournament?.placings : undefined));

  function notesOn({ line, paidIn, shortfall, takenOut, stack }: Standing): string {
    const settled = (amount: number, written: string): string | false =>
      amount !== 0 && (amount > 0 ? `paid ${written}` : `received ${written}`);
    const taken = inUnit(takenOut, value);
    return [
      `In ${inUnit(paidIn, value)}`,
      shortfall > 0 && `${inUnit(shortfall, value)} more owed for a corrected hand`,
      takenOut > 0 && (night.startingStack ? `prize ${taken}` : `out ${taken}`),
      isRunning && stack > 0 && live.room.settings.chips === 'virtual' && `has ${chipCount(stack)}`,
      settled(line.paidChips, chipCount(Math.abs(line.paidChips))),
      settled(line.paidMoney, inUnit(Math.abs(line.paidMoney), value)),
      isOpen && !seated.includes(line.playerId) && 'has left',
    ]
      .filter(Boolean)
      .join(' · ');
  }
</script>

{#snippet contents(standing: Standing)}
  {const { line, placing, net } = $derived(standing)}
  {const name = $derived(live.person(line.playerId)?.name ?? '')}
  {#if placing}
    <b class="place">{placing.chopped ? 'Chop' : ordinal(placing.place)}</b>
  {:else}
    <Avatar id={line.playerId} {name} />
  {/if}
  <span class="grow figures">
    <bdi>{name}</bdi>
    {#if isRunning}
      <b>{placing ? 'Out' : 'Still in'}</b>
    {:else}
      <b class={{ up: net > 0, down: net < 0 }}>{signed(net, value)}</b>
    {/if}
    <span class="hint">{notesOn(standing)}</span>
  </span>
{/snippet}

<ol class={['list', { chopped: night.results?.some(({ chopped }) => chopped) }]} aria-label="Standings">
  {#each standings as standing (standing.line.playerId)}
    {const line = $derived(standing.line)}
    <li>
      {#if onpick && seated.includes(line.playerId)}
        <button class="row grow" onclick={() => onpick(line.playerId)}>
          {@render contents(standing)}<Icon name="next" />
        </button>
      {:else}
        {@render contents(standing)}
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

  li {
    flex-wrap: wrap;
    row-gap: 0;
  }

  .figures {
    display: flex;
    flex-basis: 8em;
    flex-wrap: wrap;
    align-items: baseline;
    column-gap: var(--space-2);
    line-height: 1.25;
  }

  bdi {
    flex: auto;
    width: min-content;
    min-width: 0;
    overflow-wrap: break-word;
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

  .chopped .place {
    min-width: 3em;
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
</style>
