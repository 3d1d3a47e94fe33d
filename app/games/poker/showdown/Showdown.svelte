<!-- @component Under the table while the dealer taps the winners' seats. -->
<script lang="ts">
  import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
  import { chips, pokerRoom, wholePot } from '../live.ts';
  import ButtonRow from '../play/ButtonRow.svelte';
  import TableButton from '../play/TableButton.svelte';
  import { reentryIds } from '../undo/reentry-ids.svelte.ts';
  import type { Winners } from './winners.svelte.ts';

  /** With `oncancel`, the dealer may go back to the hand. */
  const { winners, oncancel }: { winners: Winners; oncancel: (() => void) | undefined } = $props();
  const live = pokerRoom();
  const { players, mayRunIt, runs, choices, upNext } = $derived(live.room);
  const sending = $derived(live.sending('owner_select_winners')[0]?.payload);
  const isQuestioning = $derived(!winners.isComplete && winners.hasAnswers);

  // Dealing at once would skip a rebuy, or the question that follows an undo.
  const mustPause = $derived(
    reentryIds(live).all.length > 0 ||
      players.some(({ id, status }) => status === 'all-in' && winningsOf(winners.awards, id) === 0),
  );
  const awaitsChoice = $derived(choices.length > 0 && !upNext);

  // On a shared device, a second row of names would be taken for the answers.
  $effect(() => {
    live.hidesSeats = true;
    return () => (live.hidesSeats = false);
  });

  const pay = (deal?: true): unknown =>
    sending ?? live.send('owner_select_winners', { potWinners: winners.potWinners, deal });
</script>

{#if mayRunIt && !winners.hasAnswers}
  <ButtonRow label="How many times is it run?">
    {#each [1, 2, 3] as const as times (times)}
      <TableButton
        class="ahead"
        meaning={times}
        aria-pressed={runs === times}
        send={() => live.send('owner_run_it', { times })}
      >
        {['Run it once', 'Run it twice', 'Three times'][times - 1]}
      </TableButton>
    {/each}
  </ButtonRow>
{:else}
  <ButtonRow label="Showdown">
    <button
      class="button"
      disabled={!winners.hasAnswers && !oncancel}
      onclick={() => (winners.hasAnswers ? winners.back() : oncancel?.())}
    >
      Back
    </button>
    {#if isQuestioning}
      <button
        class="button"
        disabled={!winners.mayTie}
        aria-pressed={winners.isTying}
        onclick={() => (winners.isTying = !winners.isTying)}
      >
        Tie
      </button>
      {#if winners.mayBeNobody}<button class="button" onclick={() => winners.answer(null)}>
          No low
        </button>{/if}
    {:else}
      <TableButton
        class={{ primary: mustPause || awaitsChoice }}
        meaning="pay"
        disabled={!winners.isComplete}
        busy={sending && !sending.deal}
        send={() => pay()}
      >
        Pay {chips(wholePot(live))}
      </TableButton>
      <TableButton
        class={{ primary: !mustPause && !awaitsChoice }}
        meaning="deal"
        disabled={!winners.isComplete || mustPause}
        busy={sending?.deal}
        note={upNext ? live.say(upNext.name) : undefined}
        send={() => pay(true)}
      >
        Pay and deal
      </TableButton>
    {/if}
  </ButtonRow>
{/if}
