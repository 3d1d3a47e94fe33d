<!-- @component One player in full, and whatever this device may do for them. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import PersonRow from '#app/lib/room/people/PersonRow.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, mayDeal, playerOnTurn, pokerRoom } from '../live.ts';
  import { loadVariants } from '../load-variants.ts';
  import { turnKey } from '../play/turn.ts';
  import TurnButtons from '../play/TurnButtons.svelte';
  import { hasAllIn, outOfHand } from '../table/words.ts';
  import PlayerTools from './PlayerTools.svelte';

  const { playerId, onclose }: { playerId: PlayerId; onclose: () => void } = $props();
  const live = pokerRoom();
  const { players, turn, phase, you } = $derived(live.room);
  const player = $derived(players.find(({ id }) => id === playerId));
  const mayAct = $derived(mayDeal(live) || playerId in you.seats);

  // It offers only the decision that was theirs when it opened, and closes once that is made.
  const decision = untrack(() => mayAct && playerOnTurn(live)?.id === playerId && turnKey(live));
  const isStale = $derived(!player || (decision && decision !== turnKey(live)));
  $effect(() => void (isStale && onclose()));
</script>

{#if player && !isStale}
  <Sheet title={live.nameOf(playerId)} {onclose}>
    <div class="card row wraps">
      <PersonRow id={playerId} />
      <p>
        <b>{hasAllIn(player) ? 'All-in' : chips(player.stack)}</b>
        <!-- @wc-context: noun -->
        <span class="hint">{player.bet > 0 ? `Bet ${chips(player.bet)}` : outOfHand(player.status)}</span>
      </p>
    </div>
    {#if decision && turn}
      {#if !(playerId in you.seats)}<p>Enter what they said. The log shows that you did.</p>{/if}
      <TurnButtons {turn} />
    {:else if phase === 'open' && (you.seats[playerId]?.mayUsePot ?? mayAct)}
      <Loaded from={loadVariants()}>
        {#snippet children({ PotButtons })}<PotButtons {playerId} onsent={onclose} />{/snippet}
      </Loaded>
    {/if}
    {#if !player.leaving}<PlayerTools {player} isDeciding={Boolean(decision)} ondone={onclose} />{/if}
  </Sheet>
{/if}

<style>
  .card {
    padding-block: var(--space-2);
  }

  .card p {
    display: grid;
    justify-items: end;
    white-space: nowrap;
  }

  .wraps > :global(.grow) {
    flex-basis: 7em;
    overflow-wrap: anywhere;
  }

  b {
    font-size: var(--text-large);
  }
</style>
