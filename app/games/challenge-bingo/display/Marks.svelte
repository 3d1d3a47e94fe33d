<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import { challengeRoom, challengeText } from '../live.ts';
  import { standingMarks } from './cues.ts';

  const SHOWN = 4;

  const live = challengeRoom();
  const show = theShow();
  const marks = $derived(standingMarks(show.entries).slice(0, SHOWN));
</script>

<Fit mostRem={1.7}>
  {#if marks.length > 0}
    <ol aria-label="Just marked">
      {#each marks as { id, playerId, challenge } (id)}
        <li><small>{show.nameOf(playerId)}</small><b><bdi>{challengeText(live, challenge)}</bdi></b></li>
      {/each}
    </ol>
  {:else}
    <p class="centred">Waiting for a mark</p>
  {/if}
</Fit>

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
    animation: land var(--slow) ease-out;
  }

  li:first-child b {
    font-size: 1.6em;
    font-weight: 800;
    line-height: 1.08;
  }

  small {
    color: var(--stamp);
    font-weight: 700;
  }

  @keyframes land {
    from {
      scale: 0.6;
    }
  }
</style>
