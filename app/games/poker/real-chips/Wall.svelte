<!-- @component Names on a TV, each with a note. They shrink until a hundred fit. -->
<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';

  /** About how many more rows than columns fill a screen that lies on its side, and one that stands. */
  const SHAPES = { wide: 4, tall: 12 };

  const { cells }: { cells: { playerId: PlayerId; note: string }[] } = $props();
  const show = theShow();

  function rows(shape: number): number {
    const columns = Math.max(1, Math.round(Math.sqrt(cells.length / shape)));
    return Math.max(1, Math.ceil(cells.length / columns));
  }
</script>

<Fit mostRem={1.8}>
  <ul style:--wide={rows(SHAPES.wide)} style:--tall={rows(SHAPES.tall)}>
    {#each cells as { playerId, note } (playerId)}
      <li><b>{show.nameOf(playerId)}</b><span>{note}</span></li>
    {/each}
  </ul>
</Fit>

<style>
  ul {
    display: grid;
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--wide), auto);
    justify-content: center;
    gap: 0.2em 0.5em;
    line-height: 1.1;
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: 0.8em;
    padding: 0.25em 0.5em;
    border-radius: 0.5em;
    background: #0005;
    white-space: nowrap;
  }

  span {
    color: var(--gold);
  }

  @media (orientation: portrait) {
    ul {
      grid-template-rows: repeat(var(--tall), auto);
    }
  }
</style>
