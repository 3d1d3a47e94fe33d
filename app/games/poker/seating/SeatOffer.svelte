<!-- @component The way into the game for someone who is standing or sitting out. -->
<script lang="ts">
  import { chips, mayDeal, myPlayer, pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import ComeBack from './ComeBack.svelte';
  import { hasPlayed, standing, takeSeat } from './sit.ts';

  const live = pokerRoom();
  const { closed, waiting, usualBuyIn, you } = $derived(live.room);
  // Someone who has cashed out is offered a seat only on their own screen.
  const id = $derived(standing(live).find((id) => id === live.seatId || !hasPlayed(live, id)));
</script>

{#if myPlayer(live)?.sittingOut}
  <ComeBack />
{:else if id && (!closed || closed.code === 'TABLE_FULL')}
  {const isMe = $derived(id === you.playerId && !live.isLocal)}
  <TableButton
    class={{ primary: !mayDeal(live) }}
    meaning="{id} {usualBuyIn}"
    note={closed?.message ?? `${chips(usualBuyIn)} chips`}
    send={() => takeSeat(live, id)}
  >
    {closed ? 'Wait for a seat' : 'Take a seat'}{isMe ? '' : `: ${live.nameOf(id)}`}
  </TableButton>
{:else if id}
  <p class="centred">{closed?.message}</p>
{:else if waiting.includes(live.seatId ?? '')}
  <p class="centred" role="status">Waiting for a free seat</p>
{/if}
