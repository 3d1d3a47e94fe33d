<script lang="ts">
  import { number, plural } from '#app/lib/text/formats.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { toGo } from '#shared/games/bingo/lines.ts';
  import { isParty } from '#shared/games/bingo/seating.ts';
  import Cover from '../bingo/Cover.svelte';
  import { waitingWords } from '../bingo/waiting.ts';
  import Board from './board/Board.svelte';
  import LargeTextButton from './board/LargeTextButton.svelte';
  import { challengeRoom, waysIn } from './live.ts';
  import { loadParty } from './load-party.ts';
  import { patternIn, prizeName } from './prizes.ts';
  import Progress from './Progress.svelte';
  import { setMark, squaresOf } from './squares.ts';

  const LEADERS = 3;

  const live = challengeRoom();
  const { calls, paper, prize, seated, you } = $derived(live.room);
  const { balls } = $derived(waysIn(live));
  const squares = $derived(squaresOf(live));
  const counted = $derived(squares.map(({ marked, called }) => marked && called !== false));
  const left = $derived(toGo(counted, patternIn(live)));
  const hasControls = $derived(you.runsPlay && Boolean(calls ?? paper));
  const headline = $derived.by(() => {
    if (live.seat?.hasWon) return 'You have won';
    return left === 0 ? 'Bingo! Sending...' : plural(left, ['# to go', '# to go']);
  });
  const hint = $derived.by(() => {
    const place = live.seat?.place;
    const notes = [
      ...(place ? [`Place ${number(place)} of ${number(seated.length)}`] : []),
      ...(prize ? [prizeName(live, prize.pattern, prize.place)] : []),
    ];
    if (notes.length > 0) return notes.join(' · ');
    return calls ? 'Only called squares count.' : 'Anyone’s play counts unless it says\u00a0“You”.';
  });
</script>

{#if live.seat?.board}
  <div class="play">
    <div class="progress stack">
      {#if isParty(live.room)}<Progress most={LEADERS} />{:else}<Progress except={live.seatId} />{/if}
      {#if calls}
        <div class="call">
          <Loaded from={loadParty()}>{#snippet children({ Call })}<Call {calls} />{/snippet}</Loaded>
        </div>
      {/if}
    </div>
    <div class="board">
      {#if live.cover === 'lost'}
        <Cover action="Show my board" />
      {:else}
        <Board {squares} {balls} onmark={(place, marked) => setMark(live, place, marked)} />
      {/if}
    </div>
    <div class="below stack">
      <div class="status row">
        <div class="grow">
          <h2 aria-live="polite">{headline}</h2>
          <p>{hint}</p>
        </div>
        {#if !balls}<LargeTextButton />{/if}
      </div>
      {#if hasControls}
        <Loaded from={loadParty()}>{#snippet children({ Controls })}<Controls />{/snippet}</Loaded>
      {/if}
    </div>
  </div>
{:else}
  <div class="watching stack">
    <h2 class="centred">{waitingWords(live) ?? 'Who is closest'}</h2>
    <Progress />
  </div>
{/if}

<style>
  .play {
    display: grid;
    flex: 1;
    grid-template: 'progress' auto 'board' minmax(304px, 40rem) 'status' auto / minmax(0, 40rem);
    place-content: space-between center;
    gap: var(--space-2);
    min-height: 0;
    padding-inline: var(--space-1);
  }

  @media (orientation: landscape) {
    .play {
      grid-template: 'board progress' 1fr 'board status' auto / minmax(0, 50rem) 12.5rem;
      min-height: 15rem;
    }

    .status {
      flex-direction: column;
      align-items: stretch;
    }
  }

  .progress {
    grid-area: progress;
    gap: var(--space-1);
    font-size: min(0.8125rem, 17px);
  }

  .call {
    font-size: 16px;
  }

  .board {
    grid-area: board;
  }

  .below {
    grid-area: status;
    gap: var(--space-1);
    padding-inline: var(--space-1);
  }

  .status h2 {
    font-size: min(1.5rem, 28px);
  }

  .status p {
    font-size: min(0.75rem, 14px);
    line-height: 1.2;
  }

  .watching {
    width: min(100%, var(--column));
    margin: auto;
    padding: var(--space-3);
    font-size: 1.5rem;
  }

  @media (min-width: 64rem) and (min-height: 36rem) {
    .play {
      grid-template-columns: minmax(0, 125vh) 18rem;
      gap: var(--space-2) var(--space-5);
      padding: 0 var(--space-5) var(--space-3);
    }

    .progress {
      --player-width: 12em;
      font-size: 1.25rem;
    }

    .status h2 {
      font-size: 3rem;
    }

    .status p {
      font-size: 1rem;
    }
  }
</style>
