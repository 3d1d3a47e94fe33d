<script lang="ts">
  import { mostInALine, SIDE } from '#shared/games/bingo/lines.ts';
  import Cover from '../bingo/Cover.svelte';
  import { waitingWords } from '../bingo/waiting.ts';
  import Board from './board/Board.svelte';
  import LargeTextButton from './board/LargeTextButton.svelte';
  import { challengeRoom } from './live.ts';
  import Progress from './Progress.svelte';
  import { setMark, squaresOf } from './squares.ts';

  const live = challengeRoom();
  const squares = $derived(squaresOf(live));
  const toGo = $derived(SIDE - mostInALine(squares.map(({ marked }) => marked)));
</script>

{#if live.seat?.board}
  <div class="play">
    <div class="progress"><Progress except={live.seatId} /></div>
    <div class="board">
      {#if live.cover === 'lost'}<Cover action="Show my board" />{:else}<Board
          {squares}
          onmark={(place, marked) => setMark(live, place, marked)}
        />{/if}
    </div>
    <div class="status row">
      <div class="grow">
        <h2 aria-live="polite">{toGo === 0 ? 'Bingo! Sending...' : `${toGo} to go`}</h2>
        <p>Anyone’s play counts unless it says&nbsp;“You”.</p>
      </div>
      <LargeTextButton />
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
    font-size: min(0.8125rem, 17px);
  }

  .board {
    grid-area: board;
  }

  .status {
    grid-area: status;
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
</style>
