<!-- @component How many have been called, and how long until the next. -->
<script lang="ts">
  import { number } from '#app/lib/text/formats.ts';
  import type { CallsView } from '#shared/games/challenge-bingo/views/types.ts';
  import { SECOND_MS } from '#shared/protocol/limits.ts';
  import { challengeRoom, waysIn } from '../live.ts';

  const { calls }: { calls: CallsView } = $props();
  const live = challengeRoom();
  const { count, total, nextAt } = $derived(calls);
</script>

<b>{number(count)}/{number(total)}</b>
{#if nextAt !== null}
  <b role="timer">{Math.max(0, Math.ceil((nextAt - live.now) / SECOND_MS))}s</b>
{:else if waysIn(live).caller === 'timer' && count < total}
  <b>Paused</b>
{/if}
