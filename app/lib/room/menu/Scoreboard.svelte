<!-- @component The results so far, across every game and every night played in the room. -->
<script lang="ts">
  import { GAME_IDS, gameEntry } from '#app/games/registry.ts';
  import Podium from '#app/lib/finale/Podium.svelte';
  import SharePicture from '#app/lib/finale/SharePicture.svelte';
  import { finaleOfWins } from '#app/lib/finale/wins.ts';
  import Avatar from '#app/lib/room/people/Avatar.svelte';
  import { money } from '#app/lib/text/formats.ts';
  import type { Currency } from '#shared/currency.ts';
  import { TOP_SCORES } from '#shared/protocol/limits.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const finale = $derived(finaleOfWins(live));
  const played = $derived(
    GAME_IDS.flatMap((game) => {
      const boards = live.room.winnings[game] ?? [{ unit: null, nets: live.room.scores[game] ?? {} }];
      return boards.map(({ unit, nets }) => ({
        game,
        unit,
        scores: Object.entries(nets)
          .filter(([, score]) => score !== 0)
          .sort(([, a], [, b]) => b - a),
      }));
    }).filter(({ scores }) => scores.length > 0),
  );

  const asMoney = (net: number, unit: Currency): string =>
    `${net > 0 ? '+' : '−'}${money({ ...unit, amount: Math.abs(net) })}`;
</script>

{#if finale.finishers.length > 0}
  <section class="card">
    <h3>{finale.subtitle}</h3>
    <div class="stack">
      <Podium {finale} />
      <SharePicture {finale} />
      {#if finale.isCut}<p class="hint">Only the top {TOP_SCORES} are shown.</p>{/if}
    </div>
  </section>
{/if}
{#each played as { game, unit, scores } (JSON.stringify([game, unit]))}
  <section class="card">
    <h3>{gameEntry(game).name}</h3>
    <ol class="list">
      {#each scores as [id, score] (id)}
        <li class="wraps">
          <Avatar {id} name={live.person(id)?.name ?? ''} />
          <span class="grow">{live.nameOf(id)}</span>
          <b>{unit ? asMoney(score, unit) : gameEntry(game).scoreText(score)}</b>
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

  .stack {
    padding-block: var(--space-2);
  }
</style>
