<!-- @component The clock, as large as its screen. It counts from a deadline, so it needs no connection. -->
<script lang="ts">
  import { number } from '#app/lib/text/formats.ts';
  import { readClock, type BlindLevel } from '#shared/games/poker/tournament/clock.ts';
  import type { TournamentView } from '#shared/games/poker/views/view.ts';
  import { inUnit, ordinal } from '../../forms/amounts.ts';
  import { pokerRoom } from '../../live.ts';
  import { levelName, timeLeft } from '../../tournament/clock-words.ts';

  /** A brief clock is one line, which leaves the screen to something else. */
  const { tournament, isBrief = false }: { tournament: TournamentView; isBrief?: boolean } = $props();
  const live = pokerRoom();
  const { levels, clock, started, prizes, prizeMoney, prizePool } = $derived(tournament);
  const { players, ledger, settings } = $derived(live.room);
  const reading = $derived(readClock(levels, clock, live.now));
  const { blinds, nextBlinds, isBreak, isPaused, isLastMinute, isFinal, index } = $derived(reading);
  const left = $derived(players.filter(({ stack }) => stack > 0).length);
  const ante = $derived(blinds?.bigBlindAnte || blinds?.ante);

  const pair = ({ smallBlind, bigBlind }: BlindLevel): string => `${number(smallBlind)}/${number(bigBlind)}`;
  const title = $derived.by(() => {
    if (!started) return 'Waiting to start';
    return isPaused ? `${levelName(reading)}, paused` : levelName(reading);
  });
  const next = $derived.by(() => {
    if (!isBreak && levels[index + 1]?.kind === 'break') return 'Break';
    return nextBlinds ? pair(nextBlinds) : '–';
  });
</script>

<div class={['clock', { isBrief }]}>
  <div class="now">
    <h2>{title}</h2>
    <p class={['time', { isFinal, isWarning: isLastMinute && !isPaused }]} role="timer">
      {timeLeft(reading)}
    </p>
    {#if blinds}
      <p class="blinds">{isBreak ? `Then ${pair(blinds)}` : pair(blinds)}</p>
      {#if ante}
        <p class="ante">{blinds.bigBlindAnte ? `Big-blind ante ${number(ante)}` : `Ante ${number(ante)}`}</p>
      {/if}
    {/if}
  </div>
  {#if !isBrief}
    <dl>
      <div>
        <dt>Next level</dt>
        <dd>{next}</dd>
      </div>
      <div>
        <dt>Players left</dt>
        <dd>{left} of {ledger.length}</dd>
      </div>
      <div>
        <dt>Average stack</dt>
        <dd>{number(Math.round(prizePool / Math.max(1, left)))}</dd>
      </div>
    </dl>
    <ol aria-label="Prizes">
      {#each prizeMoney ?? prizes as prize, place (place)}
        <li>{ordinal(place + 1)} <b>{inUnit(prize, settings.chipValue)}</b></li>
      {/each}
    </ol>
  {/if}
</div>

<style>
  .clock {
    display: flex;
    flex: 1;
    flex-direction: column;
    justify-content: space-evenly;
    gap: 0.6em;
    font-size: min(4.6vw, 3.3vh);
    line-height: 1.1;
    text-align: center;
  }

  h2,
  .ante {
    font-size: 1.4em;
  }

  .time {
    font-size: 6.4em;
    font-weight: 800;
    line-height: 1;
    white-space: nowrap;
  }

  .isFinal {
    font-size: 3em;
  }

  .isWarning,
  .blinds {
    color: var(--gold);
  }

  .blinds {
    font-size: 2.2em;
    font-weight: 800;
  }

  dl,
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.4em 1.2em;
  }

  dl > div {
    flex: 1 0 auto;
  }

  dt,
  li {
    color: var(--soft-on-material);
  }

  dt {
    font-size: 0.85em;
  }

  dd,
  b {
    color: var(--on-material);
    font-size: 1.3em;
    font-weight: 800;
    white-space: nowrap;
  }

  @media (orientation: landscape) {
    .clock {
      font-size: min(2.4vw, 3.6vh);
    }

    .time:not(.isFinal) {
      font-size: 8em;
    }

    .blinds {
      font-size: 3em;
    }
  }

  .isBrief .now {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 1em;

    > * {
      font-size: 1.3em !important;
    }
  }
</style>
