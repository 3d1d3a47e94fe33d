<script lang="ts">
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import type { ClockReading } from '#shared/games/poker/tournament/clock.ts';
  import { pokerRoom } from '../live.ts';
  import Pairs from '../forms/Pairs.svelte';
  import { describeBlinds } from '../table/words.ts';
  import { levelName, timeLeft } from './clock-words.ts';

  type Action = 'pause' | 'resume' | 'next' | 'previous';

  const { reading, started }: { reading: ClockReading; started: boolean } = $props();
  const live = pokerRoom();
  const { index, isPaused, isBreak, isFinal, blinds, nextBlinds } = $derived(reading);
  const isReal = $derived(live.room.settings.chips === 'real');
  const sending = $derived(live.sending('owner_clock')[0]?.payload.action);
</script>

{#snippet control(action: Action, label: string, disabled = false)}
  <SteadyButton
    class="button"
    meaning="{index} {isPaused}"
    {disabled}
    aria-busy={sending === action}
    onclick={() => sending ?? live.send('owner_clock', { action })}
  >
    {label}
  </SteadyButton>
{/snippet}

<div class="card centred">
  <h3>{isPaused && started ? `${levelName(reading)}, paused` : levelName(reading)}</h3>
  <p class="time" role="timer">{timeLeft(reading)}</p>
  {#if blinds}<p>
      <b>{isBreak ? `Then ${describeBlinds(blinds)}` : `Blinds ${describeBlinds(blinds)}`}</b>
    </p>{/if}
  <p class="hint">
    {#if nextBlinds && !isBreak}Next {describeBlinds(nextBlinds)}.{/if}
    {isPaused && !started && !isReal
      ? 'The clock starts with the first hand.'
      : 'New blinds start with the next hand.'}
  </p>
</div>
{#if live.room.you.runsPlay}
  {#if started || !isReal}
    {@render control(isPaused ? 'resume' : 'pause', isPaused ? (started ? 'Resume' : 'Start now') : 'Pause')}
  {/if}
  <Pairs>
    {@render control('previous', 'Previous level', index === 0)}
    {@render control('next', 'Next level', isFinal)}
  </Pairs>
{/if}

<style>
  .time {
    font-size: min(3.5rem, 15vw);
    font-weight: 800;
    line-height: 1.1;
  }
</style>
