<!-- @component All 75 balls in their five rows, with those called lit. Sized in em. -->
<script lang="ts">
  import { BALL_COLUMNS } from '#shared/games/challenge-bingo/cards.ts';

  const PER_LETTER = 15;

  const { called }: { called: readonly number[] } = $props();
</script>

<div role="img" aria-label="Called so far: {called.join(', ')}">
  {#each BALL_COLUMNS as letter, row (letter)}
    <b>{letter}</b>
    {#each { length: PER_LETTER }, column (column)}
      {const ball = $derived(row * PER_LETTER + column + 1)}
      <span class={{ called: called.includes(ball), latest: ball === called.at(-1) }}>{ball}</span>
    {/each}
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(16, minmax(0, 1fr));
    gap: 0.12em;
    line-height: 1.75;
    text-align: center;
    white-space: nowrap;
  }

  span {
    border-radius: 0.4em;
    background: #0005;
  }

  .called {
    background: var(--tile);
    color: var(--on-tile);
    font-weight: 800;
  }

  .latest {
    background: var(--gold);
  }
</style>
