<script lang="ts">
  import { LINES_TO_WIN } from '#shared/games/number-bingo/card.ts';
  import { numberRoom } from '../live.ts';

  const live = numberRoom();
  const lines = $derived(live.seat?.lines.length ?? 0);
</script>

<p>
  {#if lines >= LINES_TO_WIN}
    That is five lines. Press BINGO!
  {:else if live.room.calledNumbers.length < live.room.seated.length}
    Take turns to call a number. It is crossed off on everyone’s card.
  {:else}
    Each full row, column or diagonal earns a letter of BINGO. Five win.
  {/if}
</p>
