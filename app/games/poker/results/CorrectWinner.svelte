<!-- @component Pays a past hand again. It shows what would move before anything does. -->
<script lang="ts">
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import type { HandRecord } from '#shared/games/poker/night/records.ts';
  import { awardPot, type Award } from '#shared/games/poker/hand/showdown.ts';
  import { changesFor, potsOf } from '#shared/games/poker/night/corrections.ts';
  import type { Answer } from '#shared/protocol/messages.ts';
  import { list } from '#app/lib/text/formats.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, pokerRoom } from '../live.ts';
  import { signed, worth } from '../forms/amounts.ts';
  import Pairs from '../forms/Pairs.svelte';
  import SendForm from '../forms/SendForm.svelte';
  import { potTitle } from '../table/words.ts';
  import type { Dated } from '../night/night-history.svelte.ts';

  const { hand, onsent }: { hand: Dated<HandRecord>; onsent: () => void } = $props();
  const live = pokerRoom();
  const { tournament, settings, handId } = $derived(live.room);
  const value = $derived(tournament ? null : settings.chipValue);
  const pots = $derived(potsOf(hand));
  /** By pot. One that is left alone is paid as it was. */
  let picked = $state<Record<string, PlayerId[]>>({});
  let needsUndo = $state(false);
  let isUndoing = $state(false);

  const awards = $derived(
    pots.flatMap((pot, index): Award[] => {
      const winners = picked[pot.id] ?? [];
      return winners.length > 0 ? [awardPot(pot, winners)] : hand.awards.slice(index, index + 1);
    }),
  );
  const changes = $derived(Object.entries(changesFor(hand, awards)));

  function toggle(potId: string, id: PlayerId): void {
    const winners = picked[potId] ?? [];
    picked[potId] = winners.includes(id) ? winners.filter((other) => other !== id) : [...winners, id];
    needsUndo = false;
  }

  async function send(options: SendOptions): Promise<Answer> {
    const answer = await live.send(
      'owner_correct_winner',
      { handId: hand.handId, potWinners: awards },
      options,
    );
    needsUndo = !answer.success && answer.error.code === 'CHANGES_WHO_IS_OUT';
    return answer;
  }
</script>

<SendForm
  action={handId ? 'Correct it after this hand' : 'Move the difference'}
  disabled={handId !== null || changes.length === 0}
  {send}
  {onsent}
>
  {#each pots as { id: potId, amount, eligiblePlayerIds }, index (potId)}
    {#if eligiblePlayerIds.length > 1}
      {const paid = $derived(hand.awards[index]?.winnerPlayerIds.map((id) => live.nameOf(id)) ?? [])}
      <fieldset class="stack">
        <legend>{potTitle(index, pots.length)}, {chips(amount)}: who won it?</legend>
        <p class="hint">It went to {list(paid)}. Tap more than one for a tie.</p>
        <Pairs>
          {#each eligiblePlayerIds as id (id)}
            <button
              type="button"
              class="button"
              aria-pressed={picked[potId]?.includes(id) ?? false}
              onclick={() => toggle(potId, id)}
            >
              {live.nameOf(id)}
            </button>
          {/each}
        </Pairs>
      </fieldset>
    {/if}
  {/each}
  {#if changes.length > 0}
    <ul class="card list" aria-label="What moves">
      {#each changes as [id, change] (id)}
        <li>
          <span class="grow">{live.nameOf(id)}</span>
          <b>{signed(change)}{value ? ` (${worth(Math.abs(change), value)})` : ''}</b>
        </li>
      {/each}
    </ul>
    <p class="hint">
      Later hands stay as they were played.
      {#if !tournament}If someone has left or no longer has the chips, their ledger line carries it.{/if}
    </p>
  {/if}
  {#if needsUndo}
    <button type="button" class="button" onclick={() => (isUndoing = true)}>
      Undo to hand {hand.number}
    </button>
  {/if}
</SendForm>
{#if isUndoing}
  <Loaded from={import('../undo/UndoSheet.svelte')}>
    {#snippet children({ default: UndoSheet })}<UndoSheet eventId={hand.eventId} onclose={onsent} />{/snippet}
  </Loaded>
{/if}

<style>
  ul {
    padding-block: var(--space-1);
  }
</style>
