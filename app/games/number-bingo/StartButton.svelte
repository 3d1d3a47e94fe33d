<!-- @component Starts the game, asking first if that would cut somebody's card short. -->
<script lang="ts">
  import { list } from '#app/lib/text/formats.ts';
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { FEWEST_PLAYERS } from '#shared/games/bingo/seating.ts';
  import { numberRoom } from './live.ts';

  const live = numberRoom();
  const { seated, layingOut, you } = $derived(live.room);
  const isShort = $derived(seated.length < FEWEST_PLAYERS);
  const unready = $derived(layingOut.filter((id) => id !== you.playerId || live.isLocal));

  async function start(): Promise<void> {
    const moment = live.room.revision;
    const question = {
      title: `Still laying out: ${list(unready.map((id) => live.nameOf(id)))}`,
      detail: 'Squares left empty are filled at random.',
      action: 'Start anyway',
    };
    if (unready.length === 0 || (await confirm(question))) await live.send('start_game', {}, { moment });
  }
</script>

{#if isShort}<p class="centred" role="status">Waiting for a second player</p>{/if}
<SendButton class="button primary" disabled={isShort} send={start}>Start Game</SendButton>
