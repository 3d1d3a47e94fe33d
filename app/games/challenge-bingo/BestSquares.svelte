<!-- @component A finished board in small, beside the challenges that won it or came closest. -->
<script lang="ts">
  import { number } from '#app/lib/text/formats.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { closestWin, completedLines, SIDE, sideOf } from '#shared/games/bingo/lines.ts';
  import type { BoardView } from '#shared/games/challenge-bingo/views/types.ts';
  import Grid from '../bingo/Grid.svelte';
  import { challengeRoom, challengeText } from './live.ts';
  import { counted, patternIn } from './prizes.ts';

  /** A brief one is the board alone. */
  const { name, board, isBrief = false }: { name: string; board: BoardView; isBrief?: boolean } = $props();
  const live = challengeRoom();
  const pattern = $derived(patternIn(live));
  const marked = $derived(counted(board));
  const best = $derived(closestWin(marked, pattern));
  const isComplete = $derived(best.every((place) => marked[place]));
  const lines = $derived(isComplete && ['line', 'two-lines'].includes(pattern) ? completedLines(marked) : []);
  const label = $derived.by(() => {
    if (isComplete) return best.length === SIDE ? `${name}’s winning five` : `${name}’s winning squares`;
    return pattern === 'line' ? `${name}’s closest line` : `${name}’s closest squares`;
  });
</script>

<div class="five">
  <div class={['small', { isBrief }]}>
    <Grid
      label="{name}’s board, with {number(marked.filter(Boolean).length)} marked"
      role="img"
      side={sideOf(marked)}
      {lines}
    >
      {#snippet square(place)}<i class={{ marked: marked[place] }}></i>{/snippet}
    </Grid>
  </div>
  {#if !isBrief}<ol aria-label={label} class={{ long: best.length > 2 * SIDE }}>
      {#each best as place (place)}
        <li class={{ missed: !marked[place] }}>
          <Icon name={marked[place] ? 'check' : 'minus'} />
          <bdi>{challengeText(live, board.challenges[place] ?? '') || 'Free'}</bdi>
          {#if !marked[place]}<span class="unseen">Not marked</span>{/if}
        </li>
      {/each}
    </ol>{/if}
</div>

<style>
  .five {
    --icon: 1.1em;
    display: flex;
    flex-wrap: wrap;
    align-items: flex-start;
    justify-content: center;
    gap: 0.7em;
  }

  .small {
    --grid-gap: 0.12em;
    --line-width: 0.3;
    flex: none;
    width: min(6.5em, 28%);
    aspect-ratio: 1;
    padding: 0.25em;
    border-radius: 0.5em;
    background: var(--wood);
  }

  .isBrief {
    width: 9em;
    margin-inline: auto;
  }

  i {
    border-radius: 0.18em;
    background: var(--tile);
  }

  .marked {
    background: var(--stamp);
    box-shadow: inset 0 0 0 1px #fff6e4c0;
  }

  ol {
    display: grid;
    flex: 1 10em;
    gap: 0.3em;
    font-weight: 600;
    line-height: 1.15;
  }

  .long {
    grid-template-columns: repeat(auto-fit, minmax(min(100%, max(11em, 45%)), 1fr));
    font-size: 0.7em;
  }

  li {
    position: relative;
    display: flex;
    gap: 0.3em;
  }

  .missed {
    color: var(--soft-ink);
    font-weight: 400;
  }
</style>
