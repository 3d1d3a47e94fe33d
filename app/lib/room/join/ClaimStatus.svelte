<!-- @component How this phone's request for a seat stands, and who is being waited for. -->
<script lang="ts">
  import { list } from '#app/lib/text/formats.ts';
  import { isolate } from '#shared/text/formats.ts';
  import type { ClaimView } from '#shared/protocol/view.ts';

  const { claim }: { claim: ClaimView } = $props();
  const name = $derived(isolate(claim.name || 'the host'));
  const anyOf = (names: string[]): string =>
    list(
      names.map((one) => isolate(one || 'the host')),
      'disjunction',
    );
</script>

<div class="card stack" role="status">
  {#if claim.denied}
    <p><b>The table said no</b> to this phone playing as {name}.</p>
  {:else}
    <p><b>Waiting for approval...</b></p>
    {#if claim.asked.length > 0}
      <p>Ask {anyOf(claim.asked)} to approve it on their phone.</p>
    {:else if claim.asksOwnPhone}
      <p>
        Say yes on {name}’s other phone.
        {#if claim.next.length > 0}If that stays silent for 30 seconds, {anyOf(claim.next)} is asked.{/if}
      </p>
    {:else if claim.next.length > 0}
      <p>{anyOf(claim.next)} will be asked within 30 seconds.</p>
    {:else if claim.away.length > 0}
      <p>Nobody who can approve is here. Ask {anyOf(claim.away)} to open the game.</p>
    {:else}
      <p>
        Nobody else here has played with the host. Only {name}’s earlier phone, or the host’s key, can let you
        in.
      </p>
    {/if}
    <p>This phone’s number is <b class="number">{claim.number}</b></p>
  {/if}
</div>

<style>
  div {
    gap: var(--space-1);
  }

  .number {
    font-size: 1.75rem;
  }
</style>
