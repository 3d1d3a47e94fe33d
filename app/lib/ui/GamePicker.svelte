<script lang="ts">
  import { GAME_IDS, gameEntry } from '#app/games/registry.ts';
  import type { GameId } from '#shared/protocol/view.ts';

  /** A `wide` picker has the page to itself, and on a laptop sets the games side by side. */
  let { value = $bindable(), wide = false }: { value: GameId; wide?: boolean } = $props();
</script>

<fieldset class={{ wide }}>
  <legend>Game</legend>
  {#each GAME_IDS as id (id)}
    <label class="row">
      <img src="/games/{id}.svg" alt="" width="48" height="48" />
      <span class="grow"><b>{gameEntry(id).name}</b><span class="hint">{gameEntry(id).blurb}</span></span>
      <input type="radio" name="game" value={id} bind:group={value} />
    </label>
  {/each}
</fieldset>

<style>
  label {
    gap: var(--space-3);
    margin-top: var(--space-2);
    padding: 10px var(--space-3);
    border: 2px solid var(--edge);
    border-radius: var(--radius);
    background: var(--surface);
    cursor: pointer;
  }

  label:has(:checked) {
    border-color: var(--accent);
  }

  .hint {
    display: block;
  }

  @media (min-width: 56rem) {
    .wide {
      display: grid;
      grid-template-columns: repeat(auto-fit, minmax(14rem, 1fr));
      gap: 0 var(--space-4);
    }

    .wide label {
      flex-direction: column;
      padding: var(--space-4);
      text-align: center;
    }

    .wide img {
      width: 15vh;
      height: 15vh;
    }

    .wide b {
      font-size: var(--text-large);
    }
  }
</style>
