<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { guardTaps } from '#app/lib/ui/tap-guard.ts';
  import { isParty } from '#shared/games/bingo/seating.ts';
  import type { ResultView } from '#shared/games/challenge-bingo/views/types.ts';
  import Result from '../bingo/Result.svelte';
  import BestSquares from './BestSquares.svelte';
  import { challengeRoom, isHosted } from './live.ts';
  import { loadParty } from './load-party.ts';
  import PlayOn from './PlayOn.svelte';
  import { endingNote, patternIn, winnersIn } from './prizes.ts';

  const { result }: { result: ResultView } = $props();
  const live = challengeRoom();
  const { you, paper, prizes } = $derived(live.room);
  const { winnerIds, byLine, stands, more, playOn = [] } = $derived(result);
  const winners = $derived(winnersIn(live, result));
  const boards = $derived(Object.entries(result.boards));
  // A party's result has only winners' boards.
  const won = $derived(boards.filter(([id]) => isParty(live.room) || winnerIds.includes(id)));
  const myWinner = $derived(byLine ? winnerIds.find((id) => id in you.seats) : undefined);
  /** Where there is a show to run, the next prize comes before a new round. */
  const nextPrize = $derived(
    isHosted(live) ? playOn.find((pattern) => pattern !== patternIn(live)) : undefined,
  );

  function showWinners(from: number): Promise<unknown> {
    guardTaps();
    return live.send('show_winners', { from });
  }

  function takeBack(): Promise<unknown> {
    return live.send('take_back_win', {}, { as: you.runsPlay ? undefined : myWinner });
  }
</script>

{#snippet next()}
  {#if nextPrize}<PlayOn pattern={nextPrize} isMain />{/if}
{/snippet}

<Result {winners} note={endingNote(live, result)} next={nextPrize && next}>
  {#if prizes}
    <Loaded from={loadParty()}>
      {#snippet children({ Prizes, CheckCard })}
        <Prizes />
        {#if you.runsPlay && paper && byLine}<CheckCard />{/if}
      {/snippet}
    </Loaded>
  {/if}
  {#each won as [id, board] (id)}
    {#if winners.count > 1}<h3>{live.nameOf(id)}</h3>{/if}
    <BestSquares name={live.nameOf(id)} {board} />
  {/each}
  {#if you.runsPlay && more !== undefined}
    <SendButton send={() => showWinners(more)}>Show the other winners</SendButton>
  {/if}
  {#if !stands && (you.runsPlay || myWinner)}
    <SendButton class="button quiet" send={takeBack}>
      <Icon name="undo" />{byLine ? 'Mis-tap? Take it back' : 'Keep playing'}
    </SendButton>
  {/if}
  {#if you.runsPlay}
    {#each playOn.filter((pattern) => pattern !== nextPrize) as pattern (pattern)}<PlayOn {pattern} />{/each}
  {/if}
  {#if live.seat?.place && live.seat.board}
    <section class="stack">
      <h3>You came in at place {live.seat.place}</h3>
      <BestSquares name={live.nameOf(live.seatId)} board={live.seat.board} />
    </section>
  {/if}
  {#each boards.filter((entry) => !won.includes(entry)) as [id, board] (id)}
    <section class="stack">
      <h3>{patternIn(live) === 'line' ? `${live.nameOf(id)}’s closest line` : live.nameOf(id)}</h3>
      <BestSquares name={live.nameOf(id)} {board} />
    </section>
  {/each}
</Result>

<style>
  section {
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--edge);
    font-size: 0.8125rem;
  }
</style>
