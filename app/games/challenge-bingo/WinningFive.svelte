<!-- @component A finished board in small, beside the challenges of its best line. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { closestLine } from '#shared/games/bingo/lines.ts';
  import type { BoardView } from '#shared/games/challenge-bingo/views/types.ts';
  import Grid from '../bingo/Grid.svelte';

  const { name, board, won }: { name: string; board: BoardView; won: boolean } = $props();
  const line = $derived(closestLine(board.marked));
  const count = $derived(board.marked.filter(Boolean).length);
</script>

<div class="five">
  <div class="small">
    <Grid label="{name}’s board, with {count} marked" role="img" lines={won ? [line] : []}>
      {#snippet square(place)}<i class={{ marked: board.marked[place] }}></i>{/snippet}
    </Grid>
  </div>
  <ol aria-label={won ? `${name}’s winning five` : `${name}’s closest line`}>
    {#each line as place (place)}
      <li class={{ missed: !board.marked[place] }}>
        <Icon name={board.marked[place] ? 'check' : 'minus'} />
        <bdi>
          {board.challenges[place]}{#if !board.marked[place]}<span class="unseen">(not marked)</span>{/if}
        </bdi>
      </li>
    {/each}
  </ol>
</div>

<style>
  .five {
    --icon: 1.1em;
    display: flex;
    align-items: center;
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
    gap: 0.3em;
    font-weight: 600;
    line-height: 1.15;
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
