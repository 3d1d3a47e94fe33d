<!-- @component The ways to end a hand early. -->
<script lang="ts">
  import { menuCloser } from '#app/lib/room/menu/close-menu.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const closeMenu = menuCloser();
  const { handId, phase, you } = $derived(live.room);
  // These are for the hand that was on the table when the sheet opened.
  const options = { moment: live.room.revision };
  const endHand = (outcome: 'cancel' | 'showdown'): Promise<void> =>
    live.send('owner_end_hand', { outcome }, options).then(closeMenu);
</script>

<Sheet title="Misdeal or reset" {onclose}>
  {#if handId}
    <TableButton
      meaning={phase}
      note="Every bet goes back, and the button stays."
      send={() => endHand('cancel')}
    >
      Cancel this hand
    </TableButton>
    {#if phase !== 'showdown'}
      <TableButton
        meaning={phase}
        note="No more betting. Each plays for what they have put in."
        send={() => endHand('showdown')}
      >
        Skip to the showdown
      </TableButton>
    {/if}
  {/if}
  {#if you.isHost}
    <TableButton
      class="danger"
      meaning={phase}
      note="Back to the lobby, with everyone in and the button on the first seat. Bets go back; stacks and the ledger stay."
      send={() => live.send('owner_reset_room', {}, options).then(closeMenu)}
    >
      Reset the table
    </TableButton>
  {/if}
</Sheet>
