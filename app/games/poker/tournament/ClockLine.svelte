<script lang="ts">
  import { readClock } from '#shared/games/poker/tournament/clock.ts';
  import type { TournamentView } from '#shared/games/poker/views/view.ts';
  import { chips, pokerRoom } from '../live.ts';
  import NightSheet from '../night/NightSheet.svelte';
  import type { SheetName } from '../night/sheet-names.ts';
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
    if (!isBreak && tournament.levels[index + 1]?.kind === 'break') return 'then a break';
    const level = isBreak ? blinds : nextBlinds;
    return level && `then ${chips(level.smallBlind)}/${chips(level.bigBlind)}`;
  });
  let open = $state<SheetName | null>(null);
</script>

<button class={['row', { isWarning }]} aria-haspopup="dialog" onclick={() => (open = 'clock')}>
  <span>{status ?? levelName(reading)}</span>
  <b role="timer">{timeLeft(reading)}</b>
  {#if next}<span>{next}</span>{/if}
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
