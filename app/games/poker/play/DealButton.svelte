<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { mayChooseGame, mayDeal, pokerRoom } from '../live.ts';
  import { loadVariants } from '../load-variants.ts';
  import TableButton from './TableButton.svelte';

  const live = pokerRoom();
  const { canStartHand, handNumber, standInId, ownerId, playing, isPlain } = $derived(live.room);
  const game = $derived(isPlain ? undefined : live.say(playing.title));
</script>

{#if canStartHand && mayChooseGame(live)}
  <Loaded from={loadVariants()}>
    {#snippet children({ GameStrip })}<GameStrip />{/snippet}
  </Loaded>
{/if}
{#if mayDeal(live) && canStartHand}
  <TableButton
    class="primary"
    meaning="{handNumber}:{game}"
    note={game}
    send={() => live.send('owner_start_hand', {})}
  >
    {handNumber === 1 ? 'Deal first hand' : 'Deal next hand'}
  </TableButton>
{:else}
  <p role="status">
    {canStartHand
      ? `Waiting for ${live.nameOf(standInId ?? ownerId)} to start the hand`
      : 'Waiting for a second player'}
  </p>
{/if}

<style>
  p {
    align-self: center;
    font-weight: 700;
    text-align: center;
  }
</style>
