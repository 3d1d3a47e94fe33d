<!-- @component Pays a past hand again. It shows what would move before anything does. -->
<script lang="ts">
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import type { HandRecord } from '#shared/games/poker/night/records.ts';
  import { isSameBoard, previewShowdown, type Award } from '#shared/games/poker/hand/showdown.ts';
  import { changesFor, potsOf } from '#shared/games/poker/night/corrections.ts';
  import { shareName } from '#shared/games/poker/variants/names.ts';
  import { sharesOf, type Share } from '#shared/games/poker/variants/variants.ts';
  import type { Answer } from '#shared/protocol/messages.ts';
  import { list } from '#app/lib/text/formats.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, stakes, pokerRoom } from '../live.ts';
  import { signed, worth } from '../forms/amounts.ts';
  import Pairs from '../forms/Pairs.svelte';
  import SendForm from '../forms/SendForm.svelte';
  import { potHeading } from '../table/words.ts';
  import type { Dated } from '../night/night-history.svelte.ts';

  const { hand, onsent }: { hand: Dated<HandRecord>; onsent: () => void } = $props();
  const live = pokerRoom();
  const { tournament, settings, handId } = $derived(live.room);
  const value = $derived(tournament ? null : settings.chipValue);
  const pots = $derived(potsOf(hand));
  const shares = $derived(sharesOf(hand.game, hand.runs));
  /** By pot and share. A pot that is left alone is paid as it was. */
  let picked = $state<Record<string, PlayerId[] | undefined>>({});
  let needsUndo = $state(false);
  let isUndoing = $state(false);

  const keyOf = (potId: string, index: number): string => `${potId}:${index}`;
  const paidFrom = (id: string): Award[] => hand.awards.filter(({ potId }) => potId === id);

  function paidTo(potId: string, share: Share): PlayerId[] {
    const award = paidFrom(potId).find(
      (paid) => !paid.share || (isSameBoard(paid.share, share) && paid.share.half === share.half),
    );
    return award?.winnerPlayerIds ?? [];
  }

  const awards = $derived(
    pots.flatMap((pot): Award[] => {
      if (shares.every((_, index) => !picked[keyOf(pot.id, index)])) return paidFrom(pot.id);
      const rankings = shares.map((share, index) => [picked[keyOf(pot.id, index)] ?? paidTo(pot.id, share)]);
      return previewShowdown([pot], shares, rankings).awards;
    }),
  );
  const changes = $derived(Object.entries(changesFor(hand, awards)));

  /** Null is "No low". */
  function toggle(key: string, id: PlayerId | null): void {
    const had = picked[key];
    const winners = had?.includes(id ?? '')
      ? had.filter((other) => other !== id)
      : [...(had ?? []), id ?? ''];
    if (id === null) picked[key] = had?.length === 0 ? undefined : [];
    else picked[key] = winners.length > 0 ? winners : undefined;
    needsUndo = false;
  }

  async function send(options: SendOptions): Promise<Answer | null> {
    isUndoing = needsUndo;
    if (isUndoing) return null;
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
  action={needsUndo
    ? `Undo to hand ${hand.number}`
    : handId
      ? 'Correct it after this hand'
      : 'Move the difference'}
  disabled={handId !== null || changes.length === 0}
  {send}
  {onsent}
>
  {#each pots as { id: potId, amount, eligiblePlayerIds }, index (potId)}
    {#each eligiblePlayerIds.length > 1 ? shares : [] as share, at (at)}
      {const key = $derived(keyOf(potId, at))}
      {const paid = $derived(paidTo(potId, share).map((id) => live.nameOf(id)))}
      <fieldset class="stack">
        <legend>
          {potHeading(index, pots.length)}, {chips(amount)}: who won it?
          {#if shares.length > 1}<span class="tag">{live.say(shareName(share))}</span>{/if}
        </legend>
        <p class="hint">
          {paid.length > 0 ? `It went to ${list(paid)}. Tap more than one for a tie.` : 'Nobody had a low.'}
        </p>
        <Pairs>
          {#each eligiblePlayerIds as id (id)}
            <button
              type="button"
              class="button"
              aria-pressed={picked[key]?.includes(id) ?? false}
              onclick={() => toggle(key, id)}
            >
              {live.nameOf(id)}
            </button>
          {/each}
          {#if share.half === 'low'}
            <button
              type="button"
              class="button"
              aria-pressed={picked[key]?.length === 0}
              onclick={() => toggle(key, null)}
            >
              No low
            </button>
          {/if}
        </Pairs>
      </fieldset>
    {/each}
  {/each}
  {#if changes.length > 0}
    <ul class="card list" aria-label="What moves">
      {#each changes as [id, change] (id)}
        <li>
          <span class="grow">{live.nameOf(id)}</span>
          <b>{signed(change, stakes())}{value && !stakes() ? ` (${worth(Math.abs(change), value)})` : ''}</b>
        </li>
      {/each}
    </ul>
    <p class="hint">
      Later hands stay as they were played.
      {#if !tournament}If someone has left or no longer has the chips, their ledger line carries it.{/if}
    </p>
  {/if}
</SendForm>
{#if isUndoing}
  <Loaded from={import('../undo/UndoSheet.svelte')}>
    {#snippet children({ default: UndoSheet })}<UndoSheet eventId={hand.eventId} onclose={onsent} />{/snippet}
  </Loaded>
{/if}

<style>
  fieldset {
    overflow-wrap: anywhere;
  }

  button {
    min-width: 0;
    padding-inline: var(--space-1);
    overflow-wrap: anywhere;
  }

  ul {
    padding-block: var(--space-1);
  }
</style>
