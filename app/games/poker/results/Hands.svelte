<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import Earlier from '../forms/Earlier.svelte';
  import { Tonight } from '../night/tonight.svelte.ts';
  import PastHand from './PastHand.svelte';

  const pages = new Tonight(pokerRoom(), 'hand');
</script>

{#if pages.records.length > 0}
  <ol class="card list" aria-label="Hands">
    {#each pages.records.toReversed() as hand (hand.handId)}<li><PastHand {hand} /></li>{/each}
  </ol>
{/if}
<Earlier {pages} what="the hands" empty={pages.records.length === 0 && 'No hand has been finished yet.'} />

<style>
  ol {
    padding: var(--space-1) var(--space-3);
  }
</style>
