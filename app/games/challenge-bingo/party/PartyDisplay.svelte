<!-- @component The TV for a party, a caller or paper cards. -->
<script lang="ts">
  import ShortName from '#app/lib/names/ShortName.svelte';
  import { plural } from '#app/lib/text/formats.ts';
  import Confetti from '../../bingo/Confetti.svelte';
  import { headline, sharedWin } from '../../bingo/headline.ts';
  import { challengeRoom } from '../live.ts';
  import { cardName, endingNote, patternIn, prizeName, winnersIn } from '../prizes.ts';
  import Progress from '../Progress.svelte';
  import Balls from './Balls.svelte';
  import Call from './Call.svelte';
  import JustMarked from './JustMarked.svelte';
  import Prizes from './Prizes.svelte';
  import ShownBoard from './ShownBoard.svelte';
  import Speaker from './Speaker.svelte';
  import { verdictWords } from './verdict.ts';
  import VoiceToggle from './VoiceToggle.svelte';

  const live = challengeRoom();
  const { result, calls, paper, prize, seated, players, latestMarks } = $derived(live.room);
  const checked = $derived(paper?.checked);
  const boards = $derived([
    ...Object.entries(result?.boards ?? {})
      .filter(([id]) => latestMarks !== undefined || result?.winnerIds.includes(id))
      .map(([id, board]) => ({ id, name: live.nameOf(id), board })),
    ...(checked ? [{ id: 'paper', name: cardName(checked.number), board: checked.board }] : []),
  ]);
</script>

{#snippet shownBoards(shown: typeof boards)}
  <ul class="boards">
    {#each shown as { id, name, board }, at (id)}
      <li class="stack">
        {#if shown.length > 1}<h3 class="row">
            <ShortName names={shown.map((each) => each.name)} {at} />
          </h3>{/if}
        <div><ShownBoard {board} label={name} /></div>
      </li>
    {/each}
  </ul>
{/snippet}

<Speaker />
{#if checked && !(result && checked.verdict === 'has-won')}
  <h2>{verdictWords(live, checked)}</h2>
  {@render shownBoards(boards.slice(-1))}
{:else if result}
  {const winners = $derived(winnersIn(live, result))}
  <h2>{headline(winners)}</h2>
  <p class="centred">{endingNote(live, result)} {sharedWin(winners)}</p>
  {@render shownBoards(boards)}
  {#if winners.count > 0}<Confetti />{/if}
{:else}
  <div class={['round', { called: calls }]}>
    {#if calls}
      <section class="stack main">
        <div class={['call', { ball: calls.balls }]}><Call {calls} /></div>
        {#if calls.balls}<div class="balls"><Balls called={calls.balls} /></div>{/if}
      </section>
    {/if}
    {#if seated.length > 0}
      <section class={['stack', { crowded: !calls && players.length > 5 }]}>
        <h2>Who is closest</h2>
        <Progress />
        {#if calls && !calls.balls}<JustMarked />{/if}
      </section>
    {/if}
    {#if !calls && latestMarks?.length}
      <section class="stack">
        <h2>Just marked</h2>
        <JustMarked />
      </section>
    {/if}
  </div>
{/if}
<footer class="row">
  <div class="grow"><Prizes /></div>
  {#if !result}
    <b>{prizeName(live, patternIn(live), prize?.place)}</b>
    <span>{plural(seated.length, ['# player', '# players'])}</span>
    {#if calls}<VoiceToggle />{/if}
  {/if}
</footer>

<style>
  h2 {
    font-size: 2.6rem;
    text-align: center;
  }

  h3,
  section h2 {
    font-size: 1.3rem;
    text-align: center;
  }

  .boards,
  .round {
    display: flex;
    flex: 1;
    justify-content: center;
    gap: 1.2rem;
    min-height: 0;
  }

  li {
    flex: 0 1 30rem;
    gap: 0.2rem;
  }

  li div {
    flex: 1;
  }

  section {
    --player-width: 100%;
    flex: 0 1 26rem;
    gap: 0.5rem;
    overflow: hidden;
    font-size: 1.4rem;
  }

  .crowded {
    --player-width: 40%;
    flex-basis: 44rem;
  }

  .called section {
    flex: 0 0 14rem;
    font-size: 0.85rem;
  }

  .called .main {
    flex: 1;
    justify-content: center;
  }

  .call {
    --call-height: 6em;
    --earlier-size: 0.4em;
    font-size: 3rem;
  }

  .ball {
    --call-height: 3em;
    font-size: 2.7rem;
  }

  .balls {
    font-size: 1.2rem;
  }

  footer {
    gap: 1.2rem;
  }
</style>
