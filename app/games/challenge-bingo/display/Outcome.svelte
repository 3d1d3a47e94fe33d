<!-- @component Who won, or how a paper card stands, with the boards that show it. -->
<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import Headline from '#app/lib/room/display/Headline.svelte';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import { isParty } from '#shared/games/bingo/seating.ts';
  import { someNames } from '../../bingo/headline.ts';
  import { largeHeadline } from '../../bingo/on-a-tv.ts';
  import BestSquares from '../BestSquares.svelte';
  import { challengeRoom, waysIn } from '../live.ts';
  import ShownBoard from '../party/ShownBoard.svelte';
  import { verdictWords } from '../party/verdict.ts';
  import { cardName, endingNote, patternIn, winnersIn } from '../prizes.ts';

  /** More winners than this leave no room to read their squares. */
  const MOST_IN_FULL = 4;

  const live = challengeRoom();
  const show = theShow();
  const { result, paper } = $derived(live.room);
  const checked = $derived(paper?.checked);
  const hasVerdict = $derived(checked && !(result && checked.verdict === 'has-won'));
  const boards = $derived([
    ...Object.entries(hasVerdict ? {} : (result?.boards ?? {}))
      .filter(([id]) => isParty(live.room) || result?.winnerIds.includes(id))
      .map(([id, board]) => ({ id, name: show.nameOf(id), label: live.nameOf(id), board })),
    ...(checked
      ? [{ id: '', name: cardName(checked.number), label: cardName(checked.number), board: checked.board }]
      : []),
  ]);
  const winners = $derived(result && winnersIn(live, result));
  const isNamed = $derived(!hasVerdict && (boards.length > 1 || (winners?.count ?? 0) > 1));
  const hasManySquares = $derived(['two-lines', 'full'].includes(patternIn(live)));
  // Numbers are best read in place, and a card in someone's hand is checked against the whole board.
  const isWhole = $derived(
    waysIn(live).balls ? boards.length <= MOST_IN_FULL : boards.length === 1 && (checked ?? hasManySquares),
  );
  const isBrief = $derived(boards.length > MOST_IN_FULL || hasManySquares);
</script>

{#if checked && hasVerdict}
  <Headline text={verdictWords(live, checked)} />
{:else if result && winners}
  <Headline text={largeHeadline(winners)}>
    {endingNote(live, result)}
    {#if winners.count > Math.max(2, boards.length)}
      A win shared by {someNames(winners.names, winners.count)}.
    {/if}
  </Headline>
{/if}
{#if isWhole}
  <ul class={['whole', { balls: waysIn(live).balls }]}>
    {#each boards as { id, name, label, board } (id)}
      <li>
        {#if isNamed}<div class="name"><Fit mostRem={1.3}><h3>{name}</h3></Fit></div>{/if}
        <div class="board"><ShownBoard {board} {label} /></div>
      </li>
    {/each}
  </ul>
{:else}
  <Fit mostRem={2}>
    <ul class={['best', { isBrief }]}>
      {#each boards as { id, name, label, board } (id)}
        <li class="card">
          {#if isNamed}<h3>{name}</h3>{/if}
          <BestSquares name={label} {board} {isBrief} />
        </li>
      {/each}
    </ul>
  </Fit>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.6em;
  }

  h3 {
    font-size: 1em;
    text-align: center;
    white-space: nowrap;
  }

  .whole {
    flex: 1;
    flex-wrap: nowrap;
    gap: 0.6rem 1.2rem;
    min-height: 0;

    li {
      display: flex;
      flex: 1;
      flex-direction: column;
      min-width: 0;
    }
  }

  .balls li {
    flex: 0 1 26rem;
  }

  .name {
    display: flex;
    height: 1.9rem;
  }

  .board {
    flex: 1;
    min-height: 0;
  }

  .card {
    max-width: 50rem;
    padding: 0.6em 0.8em;

    h3 {
      margin-bottom: 0.3em;
      font-size: 1.3em;
    }
  }

  .best:not(.isBrief) .card {
    flex: 1 1 26rem;
  }

  .isBrief .card {
    width: 12.4em;
    padding-inline: 0.4em;

    h3 {
      font-size: 1em;
    }
  }

  @media (orientation: portrait) {
    .balls {
      flex-wrap: wrap;
    }

    .balls li {
      flex: 1 1 40%;
    }

    .whole li:only-child {
      max-height: 42rem;
    }
  }
</style>
