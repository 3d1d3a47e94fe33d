<!-- @component The night so far, across every game played in the room. -->
<script lang="ts">
  import { GAME_IDS, gameEntry } from '#app/games/registry.ts';
  import Avatar from '#app/lib/ui/Avatar.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const played = $derived(
    GAME_IDS.map((game) => ({
      game,
      scores: Object.entries(live.room.scores[game] ?? {})
        .filter(([, score]) => score !== 0)
        .sort(([, a], [, b]) => b - a),
    })).filter(({ scores }) => scores.length > 0),
  );
</script>

{#each played as { game, scores } (game)}
  <section class="card">
    <h3>{gameEntry(game).name}</h3>
    <ol class="list">
      {#each scores as [id, score] (id)}
        <li>
          <Avatar {id} name={live.person(id)?.name ?? ''} />
          <span class="grow one-line">{live.nameOf(id)}</span>
          <b>{gameEntry(game).scoreText(score)}</b>
        </li>
      {/each}
    </ol>
  </section>
{:else}
  <p>Nobody has won anything yet. Results from every game tonight will be here.</p>
{/each}

<style>
  section {
    padding-bottom: var(--space-1);
  }
</style>
