<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import type { ChallengeView } from '#shared/games/challenge-bingo/views/types.ts';
  import Result from '../bingo/Result.svelte';
  import { challengeRoom } from './live.ts';
  import WinningFive from './WinningFive.svelte';

  const { result }: { result: NonNullable<ChallengeView['result']> } = $props();
  const live = challengeRoom();
  const { winnerIds, byLine } = $derived(result);
  const boards = $derived(Object.entries(result.boards));
  const myWinner = $derived(byLine ? winnerIds.find((id) => id in live.room.you.seats) : undefined);

  function takeBack(): Promise<unknown> {
    return live.send('take_back_win', {}, { as: live.room.you.runsPlay ? undefined : myWinner });
  }
</script>

<Result {winnerIds} note={byLine ? '' : 'The game ended without a line, so the closest wins.'}>
  {#each boards.filter(([id]) => winnerIds.includes(id)) as [id, board] (id)}
    {#if winnerIds.length > 1}<h3>{live.nameOf(id)}</h3>{/if}
    <WinningFive name={live.nameOf(id)} {board} won />
  {/each}
  {#if live.room.you.runsPlay || myWinner}
    <SendButton class="button quiet" send={takeBack}>
      <Icon name="undo" />{byLine ? 'Mis-tap? Take it back' : 'Keep playing'}
    </SendButton>
  {/if}
  {#each boards.filter(([id]) => !winnerIds.includes(id)) as [id, board] (id)}
    <section class="stack">
      <h3>{live.nameOf(id)}’s closest line</h3>
      <WinningFive name={live.nameOf(id)} {board} won={false} />
    </section>
  {/each}
</Result>

<style>
  section {
    gap: var(--space-1);
    padding-top: var(--space-2);
    border-top: 1px solid var(--edge);
    font-size: 0.8125rem;
  }
</style>
