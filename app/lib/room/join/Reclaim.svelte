<!-- @component Asks for a seat that another phone, or no phone, has been playing. -->
<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { nameKey } from '#shared/protocol/names.ts';
  import FindByName from '../people/FindByName.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import ClaimStatus from './ClaimStatus.svelte';

  /** With a name, only that player's seat is offered. */
  const { only }: { only: string | null } = $props();
  const live = liveRoom();
  const { claim, playerId } = $derived(live.room.you);
  const people = $derived(live.room.people.filter(({ name, gone }) => name && gone !== 'removed'));
  // Of several with one name, the last to have it: the one who is playing, if any is.
  const holders = $derived(
    new Map(
      [...people, ...people.filter(({ gone }) => !gone)].map((person) => [nameKey(person.name), person]),
    ),
  );
  const offered = $derived(
    [...holders]
      .filter(([key, { id }]) => id !== playerId && (only === null || key === nameKey(only)))
      .map(([, person]) => person),
  );
</script>

{#if claim}<ClaimStatus {claim} />{/if}
{#if claim && !claim.denied}
  <SendButton send={() => live.send('cancel_claim', {})}>Cancel request</SendButton>
{:else}
  <FindByName people={offered}>
    {#snippet children(shown)}
      {#each shown as { id } (id)}
        <SendButton send={() => live.send('claim_seat', { playerId: id })}>
          <span class="grow">I'm {live.nameOf(id)}</span>
        </SendButton>
      {/each}
    {/snippet}
  </FindByName>
{/if}
