<!-- @component Sitting out and standing up, for the seat on screen. -->
<script lang="ts">
  import { menuCloser } from '#app/lib/room/menu/close-menu.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { myPlayer, pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import ComeBack from '../seating/ComeBack.svelte';
  import { costOfLeaving } from '../seating/cost-of-leaving.ts';
  import { sitOutNote } from '../seating/sit.ts';
  import { askFirst } from './ask-first.ts';

  const live = pokerRoom();
  const closeMenu = menuCloser();
  const player = $derived(myPlayer(live));
  const isShared = $derived(Object.keys(live.room.you.seats).length > 1);
  const as = $derived(live.actingFor);

  async function standUp(): Promise<void> {
    const detail = costOfLeaving(live.room, live.seatId ?? '') ?? undefined;
    const question = { title: 'Stand up from the table?', detail, action: 'Stand up' };
    if (await askFirst(live, question, 'leave_seat', {}, as)) closeMenu();
  }
</script>

{#if player && !player.leaving}
  {#if isShared}<h3 class="one-line">{live.nameOf(player.id)}’s seat</h3>{/if}
  {#if player.sittingOut || player.waitsForBigBlind}<ComeBack />{/if}
  <div class="row">
    {#if !player.sittingOut}
      <TableButton
        class="grow"
        meaning={player.id}
        note={sitOutNote(live, player)}
        send={() => live.send('sit_out', {}, { as }).then(closeMenu)}
      >
        Sit out
      </TableButton>
    {/if}
    <SendButton class="button grow" send={standUp}>Stand up</SendButton>
  </div>
{:else if live.room.waiting.includes(live.seatId ?? '')}
  <SendButton send={() => live.send('leave_seat', {}, { as })}>Stop waiting for a seat</SendButton>
{/if}

<style>
  .row {
    align-items: stretch;
  }
</style>
