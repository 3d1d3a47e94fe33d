<script lang="ts">
  import { GAME_IDS } from '#app/games/registry.ts';
</script>

<div aria-hidden="true">
  {#each GAME_IDS as id, index (id)}
    <img src="/games/{id}.svg" alt="" style:--turn={index - (GAME_IDS.length - 1) / 2} />
  {/each}
</div>
<h1>Tableside</h1>

<style>
  div {
    display: flex;
    justify-content: center;
  }

  img {
    width: min(26vw, 14vh, 112px);
    aspect-ratio: 1;
    margin-inline: -2px;
    filter: drop-shadow(0 4px 6px #0004);
    rotate: calc(var(--turn) * 10deg);
    translate: 0 calc(var(--turn) * var(--turn) * 9px);
  }

  h1 {
    font-size: min(3rem, 15vw);
    letter-spacing: -0.03em;
  }
</style>
