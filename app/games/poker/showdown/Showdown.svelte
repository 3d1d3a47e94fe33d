<!-- @component Asks for the best hand, and again only for the pots that hand cannot win. -->
<script lang="ts">
  import Avatar from '#app/lib/ui/Avatar.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import {
    awardPot,
    potName,
    previewPayout,
    undecidedPots,
    type Award,
  } from '#shared/games/poker/hand/showdown.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, pokerRoom, wholePot } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import Payout from './Payout.svelte';

  const live = pokerRoom();
  const { pots, instruction } = $derived(live.room);
  /** The answers to earlier questions, and to this one so far. */
  let earlier = $state.raw<PlayerId[][]>([]);
  let picked = $state.raw<PlayerId[]>([]);
  let agreed = $state.raw<Award[]>([]);
  let splitting = $state.raw<Award | null>(null);

  // On a shared device, a second row of names would be taken for the answers.
  $effect(() => {
    live.hidesSeats = true;
    return () => (live.hidesSeats = false);
  });

  const asked = $derived(undecidedPots(pots, earlier)[0]);
  const next = $derived(undecidedPots(pots, [...earlier, picked])[0]);
  const awards = $derived(
    previewPayout(pots, [...earlier, picked]).map(
      (award) => agreed.find(({ potId }) => potId === award.potId) ?? award,
    ),
  );

  function pick(ids: PlayerId[]): void {
    picked = ids;
    agreed = agreed.filter(({ winnerPlayerIds }) =>
      winnerPlayerIds.some((id) => earlier.flat().includes(id)),
    );
  }

  function goBack(): void {
    const last = earlier.at(-1) ?? [];
    earlier = earlier.slice(0, -1);
    pick(last);
  }

  function agree({ potId, winnerPlayerIds, ...pot }: Award, amounts: number[]): void {
    const award = awardPot({ ...pot, id: potId }, winnerPlayerIds, amounts);
    agreed = [award, ...agreed];
    splitting = null;
  }

  async function goOn(): Promise<void> {
    if (next) [earlier, picked] = [[...earlier, picked], []];
    else await live.send('owner_select_winners', { potWinners: awards });
  }
</script>

<div class="showdown">
  <div class="stack pots">
    <Payout {awards} onsplit={(award) => (splitting = award)} />
  </div>
  <div class="stack question">
    <div class="centred" aria-live="polite">
      {#if earlier.length === 0}<p class="instruction">{instruction}</p>{/if}
      <h2>
        {earlier.length > 0 && asked
          ? `Who wins ${potName(asked.id, pots.length)}?`
          : 'Who has the best hand?'}
      </h2>
      <p>Tap more than one for a tie.</p>
    </div>
    <div class="hands" role="group" aria-label="Best hand">
      {#each asked?.eligiblePlayerIds ?? [] as id (id)}
        {const isPicked = $derived(picked.includes(id))}
        {const name = $derived(live.person(id)?.name ?? '')}
        <TableButton
          meaning={earlier.length}
          aria-pressed={isPicked}
          send={() => pick(isPicked ? picked.filter((other) => other !== id) : [...picked, id])}
        >
          <span class="row">
            {#if isPicked}<Icon name="check" />{:else}<Avatar {id} {name} />{/if}
            <bdi>{name}</bdi>
          </span>
        </TableButton>
      {/each}
    </div>
    <div class="row">
      {#if earlier.length > 0}<TableButton meaning={earlier.length} send={goBack}>Back</TableButton>{/if}
      <TableButton
        class="primary grow"
        meaning={earlier.length}
        disabled={picked.length === 0}
        busy={live.isSending('owner_select_winners')}
        send={goOn}
      >
        {next && picked.length > 0
          ? `Next: ${potName(next.id, pots.length)}`
          : `Pay ${chips(wholePot(live))}`}
      </TableButton>
    </div>
  </div>
</div>
{#if splitting}
  {const award = $derived(splitting)}
  <Loaded from={import('./SplitSheet.svelte')}>
    {#snippet children({ default: SplitSheet })}
      <SplitSheet {award} onagree={(amounts) => agree(award, amounts)} onclose={() => (splitting = null)} />
    {/snippet}
  </Loaded>
{/if}

<style>
  .showdown {
    --gap: var(--space-2);
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-2);
    width: min(100%, var(--column));
    margin-inline: auto;
    padding: 0 var(--space-3) var(--space-1);
  }

  /* The preview scrolls, so that the buttons stay where they are as it grows. */
  .pots {
    flex: 1 1 0;
    min-height: 7rem;
    contain: size;
  }

  h2 {
    font-size: 1.5rem;
  }

  .instruction {
    margin-bottom: var(--space-2);
  }

  h2 + p {
    color: var(--soft-on-material);
    font-size: var(--text-small);
  }

  .hands {
    --avatar: 22px;
    --icon: 22px;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(8rem, 40%), 1fr));
    gap: 6px;

    :global(.button) {
      justify-content: start;
      padding: 0 6px;
    }

    .row {
      gap: var(--space-1);
    }
  }

  bdi {
    display: -webkit-box;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
    overflow: hidden;
    font-size: var(--text-small);
    text-align: start;
    overflow-wrap: anywhere;
  }

  @media (orientation: landscape) and (height < 30rem) {
    .showdown {
      flex-direction: row;
      width: 100%;
    }

    .question {
      flex: 2;
      justify-content: end;
    }

    .hands {
      grid-template-columns: repeat(auto-fit, minmax(7.5rem, 1fr));
    }
  }
</style>
