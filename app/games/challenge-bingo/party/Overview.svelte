<!-- @component A round as seen with no board: by a host who only runs it, or by a watcher. -->
<script lang="ts">
  import { waitingWords } from '../../bingo/waiting.ts';
  import { challengeRoom } from '../live.ts';
  import Progress from '../Progress.svelte';
  import Balls from './Balls.svelte';
  import Call from './Call.svelte';
  import Controls from './Controls.svelte';
  import JustMarked from './JustMarked.svelte';
  import Prizes from './Prizes.svelte';

  const live = challengeRoom();
  const { calls, you, seated } = $derived(live.room);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
<div class="overview stack" tabindex="0">
  {#if calls}<div class="call"><Call {calls} /></div>{/if}
  {#if calls?.balls}<div class="balls"><Balls called={calls.balls} /></div>{/if}
  {#if seated.length > 0}
    <h2 class="centred">{waitingWords(live) ?? 'Who is closest'}</h2>
    <Progress />
  {/if}
  {#if !calls}<JustMarked />{/if}
  <Prizes />
</div>
{#if you.runsPlay}<footer><Controls /></footer>{/if}

<style>
  .overview,
  footer {
    width: min(100%, var(--column));
    margin-inline: auto;
    padding-inline: var(--space-3);
  }

  .overview {
    --player-width: 8em;
    flex: 1;
    min-height: 8rem;
    overflow-y: auto;
  }

  .call {
    --call-height: 5em;
    --earlier-size: 0.6em;
    font-size: min(1.4rem, 7vw);
  }

  .balls {
    font-size: min(0.875rem, 3.4vw);
  }

  h2 {
    font-size: var(--text-large);
  }
</style>
