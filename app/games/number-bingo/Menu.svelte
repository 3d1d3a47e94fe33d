<script lang="ts">
  import { menuCloser } from '#app/lib/room/menu/close-menu.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { numberRoom, spokenCalls } from './live.ts';
  import SpokenCalls from '../bingo/SpokenCalls.svelte';

  const TIMER_SECONDS = [15, 30, 60];

  const live = numberRoom();
  const closeMenu = menuCloser();
  const { you, onTurn, paused, turnSeconds } = $derived(live.room);
</script>

{#if you.runsPlay && onTurn && !paused}
  {#key onTurn}
    <SendButton send={() => live.send('skip_turn', {}).then(closeMenu)}>
      Skip {live.nameOf(onTurn)}
    </SendButton>
  {/key}
{/if}
{#if you.runsPlay && paused}
  <SendButton send={() => live.send('open_lobby', {}).then(closeMenu)}>Call off this round</SendButton>
{/if}
<div class="card list">
  <SpokenCalls isOn={spokenCalls.value} onchange={(isOn) => (spokenCalls.value = isOn)} />
  {#if you.isHost}
    <label class="wraps">
      <b class="grow">Turn timer</b>
      <select
        class="input"
        value={turnSeconds ?? 0}
        onchange={({ currentTarget }) =>
          live.send('set_turn_timer', { seconds: Number(currentTarget.value) || null })}
      >
        <option value={0}>Off</option>
        {#each TIMER_SECONDS as seconds (seconds)}<option value={seconds}>{seconds} seconds</option>{/each}
      </select>
    </label>
  {/if}
</div>

<style>
  .card {
    padding-block: var(--space-1);
  }

  select {
    width: auto;
  }
</style>
