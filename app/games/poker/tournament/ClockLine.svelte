<script lang="ts">
  import { readClock } from '#shared/games/poker/tournament/clock.ts';
  import type { TournamentView } from '#shared/games/poker/views/view.ts';
  import { chips, pokerRoom } from '../live.ts';
  import NightSheet, { type SheetTitle } from '../night/NightSheet.svelte';
  import { levelName, timeLeft } from './clock-words.ts';

  const { tournament }: { tournament: TournamentView } = $props();
  const live = pokerRoom();
  const reading = $derived(readClock(tournament.levels, tournament.clock, live.now));
  const isWarning = $derived(reading.isLastMinute && !reading.isPaused);
  const status = $derived(
    isWarning ? 'Last minute' : reading.isPaused && tournament.started ? 'Paused' : null,
  );
  const next = $derived.by(() => {
    const { isBreak, blinds, nextBlinds, index } = reading;
    if (!isBreak && tournament.levels[index + 1]?.kind === 'break') return 'a break';
    const level = isBreak ? blinds : nextBlinds;
    return level && `${chips(level.smallBlind)}/${chips(level.bigBlind)}`;
  });
  let open = $state<SheetTitle | null>(null);
</script>

<button class={['row', { isWarning }]} aria-haspopup="dialog" onclick={() => (open = 'Clock and prizes')}>
  <span>{status ?? levelName(reading)}</span>
  <b role="timer">{timeLeft(reading)}</b>
  {#if next}<span>then {next}</span>{/if}
</button>
<NightSheet bind:open />

<style>
  button {
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.6em;
    padding-inline: 0.8em;
    border-radius: 1em;
    background: #0006;
    color: #fff;
  }

  span {
    font-size: 0.875em;
  }

  .isWarning {
    background: var(--gold);
    color: var(--on-gold);
  }
</style>
