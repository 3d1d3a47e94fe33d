<!-- @component What the host does during a round: call, hold the timer, and check paper cards. -->
<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import { guardTaps } from '#app/lib/ui/tap-guard.ts';
  import { challengeRoom, waysIn } from '../live.ts';
  import CheckCard from './CheckCard.svelte';

  const live = challengeRoom();
  const { calls, paper } = $derived(live.room);

  function callNext(): Promise<unknown> {
    // The room can answer between the two halves of a double tap.
    guardTaps();
    return live.send('call_next', {});
  }
</script>

<div class="row">
  {#if paper}<CheckCard />{/if}
  {#if calls && calls.count === calls.total}
    <p class="grow centred">Everything has been called.</p>
  {:else if calls && waysIn(live).caller === 'timer'}
    {const isRunning = $derived(calls.nextAt !== null)}
    <SteadyButton
      class="button primary grow"
      meaning={String(isRunning)}
      aria-busy={live.isSending('pause_calls')}
      onclick={() => live.send('pause_calls', { paused: isRunning })}
    >
      {isRunning ? 'Pause the calls' : 'Resume the calls'}
    </SteadyButton>
  {:else if calls}
    <SendButton class="button primary grow" send={callNext}>Call the next</SendButton>
  {/if}
</div>

<style>
  div > :global(.button) {
    flex: auto;
    font-size: min(1rem, 20px);
  }
</style>
