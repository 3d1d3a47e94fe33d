<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { corrected } from '#shared/games/poker/night/corrections.ts';
  import type { NightRecord } from '#shared/games/poker/state.ts';
  import { pokerRoom } from '../live.ts';
  import Earlier from '../forms/Earlier.svelte';
  import { NightHistory } from '../night/night-history.svelte.ts';
  import CorrectWinner from './CorrectWinner.svelte';
  import PastHand from './PastHand.svelte';
  import { stakesUnit } from '#shared/games/poker/bank/stakes.ts';

  const { night, onsent }: { night: NightRecord; onsent: () => void } = $props();
  const live = pokerRoom();
  const pages = new NightHistory(
    live,
    'hand',
    untrack(() => night.night),
  );
  const hands = $derived(pages.records.map((hand) => corrected(hand, night.corrections)));
  const mayCorrect = $derived(live.room.you.isHost && night.night === live.room.night);
  let correctingId = $state<string | null>(null);
  const correcting = $derived(hands.find(({ handId }) => handId === correctingId));
</script>

{#if hands.length > 0}
  <ol class="card list" aria-label="Hands">
    {#each hands.toReversed() as hand (hand.handId)}
      <li>
        <PastHand
          unit={stakesUnit(night.chipValue, night.startingStack !== null)}
          {hand}
          isCorrected={night.corrections.some(({ handId }) => handId === hand.handId)}
          oncorrect={mayCorrect && hand.awards.length > 0 ? () => (correctingId = hand.handId) : undefined}
        />
      </li>
    {/each}
  </ol>
{/if}
{#if correcting}
  <Sheet title="Correct hand {correcting.number}" onclose={() => (correctingId = null)}>
    <CorrectWinner hand={correcting} {onsent} />
  </Sheet>
{/if}
<Earlier {pages} empty={pages.records.length === 0 && 'No hand has been finished yet.'} />

<style>
  ol {
    padding: var(--space-1) var(--space-3);
  }
</style>
