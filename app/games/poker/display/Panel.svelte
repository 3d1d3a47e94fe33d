<!-- @component A tournament's clock, the blinds, and the game and its pots. -->
<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import { readClock } from '#shared/games/poker/tournament/clock.ts';
  import { chips, pokerRoom } from '../live.ts';
  import Stakes from '../table/Stakes.svelte';
  import { describeAntes, describeBlinds } from '../table/words.ts';
  import { levelName, timeLeft } from '../tournament/clock-words.ts';

  const live = pokerRoom();
  const { tournament, blinds, playing } = $derived(live.room);
  const hasBlinds = $derived(playing.forced === 'blinds' && !playing.bombPot);
  const reading = $derived(tournament && readClock(tournament.levels, tournament.clock, live.now));
  const next = $derived.by(() => {
    if (!reading) return null;
    if (tournament?.levels[reading.index + 1]?.kind === 'break') return 'Then a break';
    // A hand keeps the blinds that it was dealt with.
    const isDue = reading.isBreak || (hasBlinds && reading.blinds?.bigBlind !== blinds.bigBlind);
    const level = isDue ? reading.blinds : reading.nextBlinds;
    return level && `Then ${describeBlinds(level)}`;
  });
</script>

<div class="panel">
  {#if reading}
    <div class={['part', { isWarning: reading.isLastMinute && !reading.isPaused }]}>
      <Fit mostRem={5}>
        <h2>{reading.isPaused ? `${levelName(reading)}, paused` : levelName(reading)}</h2>
        <b role="timer">{timeLeft(reading)}</b>
        {#if next}<p>{next}</p>{/if}
      </Fit>
    </div>
  {/if}
  {#if hasBlinds}
    <div class="part">
      <Fit mostRem={4.4}>
        <h2>Blinds</h2>
        <b class="blinds">
          <span>{chips(blinds.smallBlind)}/</span><wbr /><span>{chips(blinds.bigBlind)}</span>
        </b>
        <p>{describeAntes(blinds).join(', ')}</p>
      </Fit>
    </div>
  {/if}
  <div class="part"><Fit mostRem={2.2}><Stakes hasBlindsBeside /></Fit></div>
</div>

<style>
  .panel {
    display: flex;
    flex: none;
    gap: 0.5rem;
    height: 5.4rem;
    text-align: center;
  }

  .part {
    display: flex;
    flex: 3;
    padding: 0.3rem 0.6rem;
    border-radius: 1rem;
    background: #0006;

    &:last-child {
      flex: 2;
    }
  }

  .isWarning {
    background: var(--gold);
    color: var(--on-gold);
  }

  h2,
  p {
    font-size: min(1.3rem, 0.38em);
    font-weight: 700;
    line-height: 1.15;
  }

  b {
    display: block;
    font-weight: 800;
    line-height: 1.05;
  }

  .blinds {
    color: var(--gold);

    span {
      white-space: nowrap;
    }
  }

  @media (orientation: portrait) {
    .panel {
      height: 9rem;
    }
  }

  @media (min-aspect-ratio: 3/2) {
    .panel {
      flex-direction: column;
      width: 15rem;
      height: auto;
    }
  }
</style>
