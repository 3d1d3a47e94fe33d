<!-- @component Asks for a seat that another phone, or no phone, has been playing. -->
<script lang="ts">
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import SendButton from '../../ui/SendButton.svelte';

  /** The player whose name was just typed. */
  const { likely }: { likely: PlayerId | null } = $props();
  const live = liveRoom();
  const { claim, playerId } = $derived(live.room.you);
  const seats = $derived(
    live.room.people.filter(({ id, name, gone }) => name && gone !== 'removed' && id !== playerId),
  );
  let showsAll = $state(false);
  const offered = $derived(seats.filter(({ id }) => showsAll || id === likely));
</script>

{#if claim}
  <p class="card" role="status">
    {#if claim.denied}
      The table said no to this phone playing as {live.nameOf(claim.playerId)}.
    {:else}
      <b>Waiting for approval...</b>
      Say yes on {live.nameOf(claim.playerId)}’s old phone. If that is away, the table is asked.
    {/if}
  </p>
{/if}
{#each offered as { id } (id)}
  <SendButton send={() => live.send('claim_seat', { playerId: id })}>I'm {live.nameOf(id)}</SendButton>
{/each}
{#if !showsAll && seats.length > offered.length}
  <button class="button quiet" onclick={() => (showsAll = true)}>Already playing? Get your seat</button>
{/if}
