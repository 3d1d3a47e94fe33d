<!-- @component A tournament's clock, the blinds, and the game and its pots. -->
<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import { readClock } from '#shared/games/poker/tournament/clock.ts';
  import { chips, pokerRoom } from '../live.ts';
  import Stakes from '../table/Stakes.svelte';
  import { describeAntes } from '../table/words.ts';
  import { levelName, timeLeft } from '../tournament/clock-words.ts';

  const live = pokerRoom();
  const { tournament, blinds, playing } = $derived(live.room);
  const hasBlinds = $derived(playing.forced === 'blinds' && !playing.bombPot);
  const antes = $derived(describeAntes(blinds).join(', '));
  const reading = $derived(tournament && readClock(tournament.levels, tournament.clock, live.now));
  const next = $derived.by(() => {
    if (!reading) return null;
    if (tournament?.levels[reading.index + 1]?.kind === 'break') return 'Then a break';
    // A hand keeps the blinds that it was dealt with.
    const isDue = reading.blinds?.bigBlind !== blinds.bigBlind && hasBlinds;
    const level = isDue ? reading.blinds : reading.nextBlinds;
    return level && `Then ${chips(level.smallBlind)}/${chips(level.bigBlind)}`;
  });
</script>

{#snippet caption(text: string | null)}
  {#if text}<div class="caption"><Fit mostRem={1.3}>{text}</Fit></div>{/if}
{/snippet}

<div class="panel">
  {#if reading}
    <div class={['part', { isWarning: reading.isLastMinute && !reading.isPaused }]}>
      {@render caption(reading.isPaused ? `${levelName(reading)}, paused` : levelName(reading))}
      <Fit mostRem={5}><b role="timer">{timeLeft(reading)}</b></Fit>
      {@render caption(next)}
    </div>
  {/if}
  {#if hasBlinds}
    <div class="part">
      {@render caption('Blinds')}
      <Fit mostRem={4}>
        <b class="blinds">
          <span>{chips(blinds.smallBlind)}/</span><wbr /><span>{chips(blinds.bigBlind)}</span>
        </b>
      </Fit>
      {@render caption(antes)}
    </div>
  {/if}
  <div class="part"><Fit mostRem={1.8}><Stakes hasBlindsBeside /></Fit></div>
</div>

<style>
  .panel {
    display: flex;
    flex: none;
    justify-content: center;
    gap: 0.5rem;
    height: 9rem;
    text-align: center;
  }

  .part {
    display: flex;
    flex: 3 1 0;
    flex-direction: column;
    max-height: 12rem;
    padding: 0.5rem 0.6rem;
    border-radius: 1rem;
    background: #0006;

    &:last-child {
      flex-grow: 1.8;
    }
  }

  .isWarning {
    background: var(--gold);
    color: var(--on-gold);
  }

  .caption {
    display: flex;
    height: 1.7rem;
    font-weight: 700;
    line-height: 1.1;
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

  @media (orientation: landscape) {
    .panel {
      flex-direction: column;
      width: 25vw;
      height: auto;
    }
  }
</style>
