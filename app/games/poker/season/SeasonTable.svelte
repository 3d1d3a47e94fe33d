<!-- @component The standings in one currency. They are also the key to the chart below them. -->
<script lang="ts">
  import { number, plural } from '#app/lib/text/formats.ts';
  import type { SeasonLine, SeasonTable } from '#shared/games/poker/season/club.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import { signed } from '../forms/amounts.ts';
  import { penOf } from '../results/pens.ts';
  import Plot from '../results/Plot.svelte';
  import { bestFirst, seasonChart } from './season-figures.ts';

  const { table }: { table: SeasonTable } = $props();
  const live = pokerRoom();
  const nightCount = (nights: number): string => plural(nights, ['# night', '# nights']);
  let picked = $state<PlayerId | null>(null);

  function notesOn({ nights, bestNight, wins }: SeasonLine): string {
    const won = wins > 0 ? [plural(wins, ['# tournament win', '# tournament wins'])] : [];
    return [nightCount(nights), `Best ${signed(bestNight, table.unit)}`, ...won].join(' · ');
  }
</script>

<p class="hint">
  {table.unit
    ? `${nightCount(table.nights)} played for ${table.unit.currency}.`
    : `${nightCount(table.nights)} counted in chips.`}
  Tap a name to pick out its line.
</p>
<ol class="card list" aria-label="Season standings">
  {#each bestFirst(table) as line, index (line.playerId)}
    {const { playerId, net } = $derived(line)}
    <li>
      <button
        class="row grow"
        aria-pressed={picked === playerId}
        onclick={() => (picked = picked === playerId ? null : playerId)}
      >
        <b>{index + 1}</b>
        <svg width="28" height="8" aria-hidden="true">
          <path d="M0 4h28" stroke-width="3" style={penOf(playerId)} />
        </svg>
        <span class="grow figures wraps">
          <span class="grow name">{live.nameOf(playerId)}</span>
          <b>{signed(net, table.unit)}</b>
          <span class="hint">{notesOn(line)}</span>
        </span>
      </button>
    </li>
  {/each}
</ol>
<div class="card">
  <Plot
    lines={seasonChart(table)}
    {picked}
    label="Each player’s net through the season. The list above says where each line ends."
    end="Night {number(table.nights)}"
    decimals={table.unit?.decimals}
  />
</div>

<style>
  .card {
    padding: var(--space-1) var(--space-3);
  }

  button {
    gap: var(--space-2);
    text-align: start;
  }

  svg {
    flex: none;
  }

  b {
    white-space: nowrap;
  }

  .figures {
    display: flex;
    column-gap: var(--space-2);
    line-height: 1.25;
  }

  .name {
    font-weight: 700;
  }

  [aria-pressed='true'] .name {
    text-decoration: underline;
  }

  .figures .hint {
    flex-basis: 100%;
  }
</style>
