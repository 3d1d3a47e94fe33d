<script lang="ts">
  import { GAME_IDS } from '#app/games/registry.ts';
</script>

<h1>
  <span>
    {#each GAME_IDS as id, index (id)}
      <img src="/games/{id}.svg" alt="" style:--turn={index - (GAME_IDS.length - 1) / 2} />
    {/each}
  </span>
  Tableside
</h1>

<style>
  h1 {
    font-size: var(--wordmark, min(2.25rem, 9.5vw));
    letter-spacing: -0.03em;
  }

  span {
    display: inline-flex;
    margin-right: 0.2em;
    vertical-align: -0.14em;
  }

  img {
    width: 1em;
    height: 1em;
    margin-right: -0.1em;
    filter: drop-shadow(0 2px 3px #0004);
    rotate: calc(var(--turn) * 10deg);
    translate: 0 calc(var(--turn) * var(--turn) * 0.08em);
  }
</style>
