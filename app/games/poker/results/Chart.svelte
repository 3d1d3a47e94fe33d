<script lang="ts">
  import { untrack } from 'svelte';
  import Fetching from '#app/lib/room/menu/Fetching.svelte';
  import { number } from '#app/lib/text/formats.ts';
  import { stakesUnit } from '#shared/games/poker/bank/stakes.ts';
  import type { NightRecord } from '#shared/games/poker/state.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, isNightOver, pokerRoom } from '../live.ts';
  import { signed } from '../forms/amounts.ts';
  import { NightHistory } from '../night/night-history.svelte.ts';
  import Pairs from '../forms/Pairs.svelte';
  import { nightChart, type Measure } from './chart-lines.ts';
  import { penOf } from './pens.ts';
  import Plot from './Plot.svelte';

  const MEASURES = [
    ['stack', 'Stacks'],
    ['net', 'Won and lost'],
  ] as const;

  const live = pokerRoom();
  const { night }: { night: NightRecord } = $props();
  const unit = $derived(stakesUnit(night.chipValue, night.startingStack !== null));
  const handsPlayed = $derived(night.handsPlayed);
  const seated = $derived(night.night === live.room.night && !isNightOver(live) ? live.room.seated : []);
  let measure = $state<Measure>('stack');
  let picked = $state<PlayerId | null>(null);
</script>

{#key handsPlayed}
  {#await untrack(() => new NightHistory(live, 'hand', night.night).loadAll())}
    <Fetching />
  {:then records}
    {const lines = $derived(nightChart(night, records, measure, seated))}
    {#if handsPlayed === 0}
      <p>The chart starts when the first hand is finished.</p>
    {:else}
      <!-- A tournament's chips are not winnings. -->
      {#if !night.startingStack}<Pairs>
          {#each MEASURES as [name, label] (name)}
            <button class="button" aria-pressed={measure === name} onclick={() => (measure = name)}>
              {label}
            </button>
          {/each}
        </Pairs>{/if}
      <div class="card">
        <Plot
          {lines}
          {picked}
          label="Each player’s line up to hand {handsPlayed}. The list below says where each line ends."
          end={lines.some(({ last }) => last.hand > handsPlayed)
            ? `After hand ${number(handsPlayed)}`
            : `Hand ${number(handsPlayed)}`}
          decimals={measure === 'net' ? night.chipValue?.decimals : unit?.decimals}
        />
      </div>
      <p class="hint">Tap a name to pick out its line.</p>
      <div class="card list" role="group" aria-label="Lines">
        {#each lines as { playerId, last }, index (playerId)}
          <button
            class="wraps"
            aria-pressed={picked === playerId}
            onclick={() => (picked = picked === playerId ? null : playerId)}
          >
            <b class="number">{index + 1}</b>
            <svg width="36" height="8" aria-hidden="true">
              <path d="M0 4h36" stroke-width="3" style={penOf(playerId)} />
            </svg>
            <span class="grow">{live.nameOf(playerId)}</span>
            <b>{measure === 'net' ? signed(last.amount, night.chipValue) : chips(last.amount, unit)}</b>
          </button>
        {/each}
      </div>
    {/if}
  {/await}
{/key}

<style>
  .card {
    padding: var(--space-1) var(--space-3);
  }

  .list > button {
    gap: 0 var(--space-2);

    & > :not(.grow) {
      flex: none;
    }

    &[aria-pressed='true'] .grow {
      font-weight: 800;
      text-decoration: underline;
    }
  }

  .number {
    min-width: 1.3em;
  }
</style>
