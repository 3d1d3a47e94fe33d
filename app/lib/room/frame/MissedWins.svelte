<!-- @component Tells who won a round whose result was not seen here, until they tap it or another round ends. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { gameEntry } from '#app/games/registry.ts';
  import { Remembered } from '#app/lib/phone/preferences.svelte.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { list } from '#app/lib/text/formats.ts';
  import type { PublicView } from '#shared/protocol/view.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import { missedWins, type MissedWins } from './missed-wins.ts';

  const live = liveRoom();
  // Not the saved room's scores: a locked phone saves what nobody has seen.
  const seen = new Remembered<{ code: string; scores: PublicView['scores'] } | null>('scores-seen', null, {
    code: '',
    scores: {},
  });
  const scores = $derived(live.room.scores);
  let isHidden = $state(document.hidden);
  let missed = $state.raw<MissedWins[]>([]);
  let wasAway = true;
  /** A switch of game can end a round, so its result can be missed by someone who never left. */
  let isAfterAbsence = $state(true);

  function catchUp(now: PublicView['scores']): void {
    const { room } = live;
    const was = seen.value?.code === room.id ? seen.value.scores : null;
    const news = missedWins(was ?? now, room, (game) => gameEntry(game).scoresWins === true);
    if (news.length > 0 || room.stage === 'between') missed = news;
    if (news.length > 0) isAfterAbsence = wasAway;
    seen.value = { code: room.id, scores: now };
  }

  $effect(() => {
    const now = scores;
    if (!isHidden) untrack(() => catchUp(now));
  });
  $effect(() => void (wasAway = isHidden || live.health !== 'live'));

  function sentence({ game, winners }: MissedWins): string {
    const names = winners.map(({ id, rounds }) =>
      rounds > 1 ? `${live.nameOf(id)} (${rounds} times)` : live.nameOf(id),
    );
    // @wc-context: several winners
    if (names.length > 1) return `${list(names)} won at ${gameEntry(game).name}.`;
    return `${list(names)} won at ${gameEntry(game).name}.`;
  }
</script>

<svelte:document onvisibilitychange={() => (isHidden = document.hidden)} />

{#if missed.length > 0}
  <div class="card row" role="status">
    {#if isAfterAbsence}
      <p class="grow">While you were away: <b>{missed.map(sentence).join(' ')}</b></p>
    {:else}
      <b class="grow">{missed.map(sentence).join(' ')}</b>
    {/if}
    <button class="button quiet" aria-label="Dismiss" onclick={() => (missed = [])}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  div {
    flex: none;
    align-self: center;
    margin-inline: var(--space-2);
    padding: 0 0 0 var(--space-3);
    font-size: var(--text-small);
  }
</style>
