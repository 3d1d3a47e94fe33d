<script lang="ts">
  import { challengeRoom, challengeText } from '../live.ts';

  const live = challengeRoom();
  const marks = $derived(live.room.latestMarks ?? []);
</script>

{#if marks.length > 0}
  <ol aria-label="Just marked">
    {#each marks as { name, challenge }, place (place)}
      <li><bdi class="one-line">{name}</bdi><b><bdi>{challengeText(live, challenge)}</bdi></b></li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: grid;
    gap: 0.4em;
  }

  li {
    display: grid;
    padding: 0.3em 0.6em 0.45em;
    border-radius: 0.5em;
    background: var(--tile);
    box-shadow: inset 0 -0.12em 0 var(--tile-edge);
    color: var(--on-tile);
    line-height: 1.15;
  }

  .one-line {
    font-size: 0.7em;
  }
</style>
