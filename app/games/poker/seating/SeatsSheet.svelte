<!-- @component Matches the seats to the real table, and says who deals. -->
<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { Answer } from '#shared/protocol/messages.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import SeatOrder from './SeatOrder.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const { seated, players, dealerId, handId, stage, tournament, you, people } = $derived(live.room);
  let arranged = $state.raw<PlayerId[]>([]);
  let tapped = $state.raw<PlayerId[]>([]);
  let chosen = $state<PlayerId | null>(null);
  // People can come and go while this is open.
  const order = $derived([...new Set([...arranged, ...seated])].filter((id) => seated.includes(id)));
  let moved: PlayerId[] = [];
  const isMoved = $derived(order.some((id, index) => id !== seated[index]));
  // Once play has begun, a new order leaves the button to follow the blinds.
  const dealer = $derived(chosen ?? (isMoved && stage !== 'lobby' ? null : dealerId));
  const absent = $derived(
    players
      .filter(({ status }) => status === 'busted' || (status === 'sitting-out' && !tournament))
      .map(({ id }) => id),
  );
  const standing = $derived(people.filter(({ id, name, gone }) => name && !gone && !seated.includes(id)));
  const advice = $derived.by(() => {
    if (handId) return 'Seats can be changed once this hand ends.';
    if (tapped.length > 0) return 'Now tap the player on their left.';
    return 'Tap everyone clockwise, or drag one.';
  });

  function arrange(next: PlayerId[], mover?: PlayerId): void {
    arranged = next;
    moved = mover ? [...moved, mover] : [];
  }

  function send(): Promise<Answer> | null {
    if (isMoved) {
      const seats = { playerIds: order, movedPlayerIds: order.filter((id) => moved.includes(id)) };
      return live.send('owner_arrange_seats', { ...seats, dealerId: dealer ?? undefined });
    }
    const seatNumber = players.find(({ id }) => id === dealer)?.seatNumber;
    return seatNumber && dealer !== dealerId ? live.send('owner_assign_button', { seatNumber }) : null;
  }

  async function save(): Promise<void> {
    if ((await send())?.success !== false) onclose();
  }
</script>

<Sheet title="Seat order and dealer" {onclose}>
  {#if you.isHost}
    <p role="status">{advice}</p>
    <SeatOrder {order} onchange={arrange} bind:tapped />
  {/if}
  <label class="field">
    {stage === 'lobby' ? 'Who deals first?' : 'Who deals next?'}
    <select class="input" bind:value={() => dealer, (id) => (chosen = id)}>
      {#if dealer === null}<option value={null}>Carry on from the blinds</option>{/if}
      {#each order as id (id)}<option value={id} disabled={absent.includes(id)}>
          {live.nameOf(id)}
        </option>{/each}
    </select>
  </label>
  {#each you.isHost ? standing : [] as { id } (id)}
    <SendButton send={() => live.send('owner_buy_in', { playerId: id })}>Seat {live.nameOf(id)}</SendButton>
  {/each}
  <SendButton class="button primary pinned" disabled={handId !== null || tapped.length > 0} send={save}>
    Save
  </SendButton>
</Sheet>
