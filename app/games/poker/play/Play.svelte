<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { clatter } from '../chips/sound.ts';
  import { mayDeal, pokerRoom, wholePot } from '../live.ts';
  import { loadSheets } from '../on-demand.ts';
  import { loadVariants } from '../load-variants.ts';
  import Rebuys from '../rebuys/Rebuys.svelte';
  import SeatOffer from '../seating/SeatOffer.svelte';
  import Showdown from '../showdown/Showdown.svelte';
  import { Winners } from '../showdown/winners.svelte.ts';
  import Prompt from '../table/Prompt.svelte';
  import Table from '../table/Table.svelte';
  import ClockStrip from '../tournament/ClockStrip.svelte';
  import Dock from './Dock.svelte';
  import { openerQuestion } from './opener.ts';
  import Toolbar from './Toolbar.svelte';

  const live = pokerRoom();
  const { handId, phase, pots, shares } = $derived(live.room);
  let tapped = $state<PlayerId | null>(null);
  /** Like `ending`, it names a hand, so that it lapses with that hand. */
  let potsOf = $state<string | null>(null);
  /** The open pot whose winner the dealer is being asked for. */
  let ending = $state<string | null>(null);

  // The answers are dropped when what they are about changes.
  const awarding = $derived(
    mayDeal(live) &&
      (phase === 'showdown' || (phase === 'open' && ending === handId && pots.length > 0)) &&
      JSON.stringify([handId, pots, shares]),
  );
  const winners = $derived(awarding ? new Winners(live) : null);
  const question = $derived(winners ?? openerQuestion(live));

  const inPlay = $derived(wholePot(live));
  let heard = wholePot(live);
  $effect(() => {
    if (inPlay !== heard) clatter();
    heard = inPlay;
  });
</script>

<div class="play">
  <div class="stack top"><Toolbar /><ClockStrip /></div>
  <Table {question} onseat={(id) => (tapped = id)} onpot={() => (potsOf = handId)} />
  <div class="stack thumb">
    <Rebuys />
    <SeatOffer />
    <Prompt {question} />
    {#if winners}
      <Showdown {winners} oncancel={phase === 'open' ? () => (ending = null) : undefined} />
    {:else if phase === 'open'}
      <Loaded from={loadVariants()}>
        {#snippet children({ OpenPot })}<OpenPot onend={() => (ending = handId)} />{/snippet}
      </Loaded>
    {:else}
      <Dock />
    {/if}
  </div>
</div>
{#if tapped || (handId && potsOf === handId)}
  <Loaded from={loadSheets()}>
    {#snippet children({ PlayerSheet, PotsSheet })}
      {#if tapped}
        <PlayerSheet playerId={tapped} onclose={() => (tapped = null)} />
      {:else}
        <PotsSheet {winners} onclose={() => (potsOf = null)} />
      {/if}
    {/snippet}
  </Loaded>
{/if}

<style>
  .play {
    --gap: var(--space-1);
    container: play / inline-size;
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: var(--space-1);
    padding: 0 var(--space-2) var(--space-1);
  }

  .thumb {
    gap: var(--space-2);
    width: min(100%, var(--column));
    margin-inline: auto;
  }

  @container play (width < 17rem) {
    .thumb {
      order: -1;
    }
  }

  @media (orientation: landscape) and (height < 30rem) {
    .play {
      display: grid;
      grid-template: auto 1fr / minmax(0, 1fr) clamp(14rem, 34%, 19rem);
      gap: 0 var(--space-2);
      font-size: 0.875rem;

      > :global(.area) {
        grid-area: 1 / 1 / 3;
      }
    }

    .thumb {
      justify-content: end;
      gap: var(--space-1);
    }
  }
</style>
