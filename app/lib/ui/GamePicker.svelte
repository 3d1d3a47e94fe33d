<script lang="ts">
  import { GAME_IDS, gameEntry } from '#app/games/registry.ts';
  import type { GameId } from '#shared/protocol/view.ts';

  let { value = $bindable() }: { value: GameId } = $props();
</script>

<fieldset>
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
</style>
