<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { FEWEST_PLAYERS } from '#shared/games/bingo/seating.ts';
  import { winnersOf } from '../bingo/headline.ts';
  import Lobby from '../bingo/Lobby.svelte';
  import Result from '../bingo/Result.svelte';
  import AllCards from './AllCards.svelte';
  import { numberRoom, spokenCalls } from './live.ts';
  import MyCard from './MyCard.svelte';
  import Play from './Play.svelte';
  import { speakCalls } from '../bingo/speech.svelte.ts';

  const live = numberRoom();
  const { result, status, seated } = $derived(live.room);
  const isShort = $derived(seated.length < FEWEST_PLAYERS);

  speakCalls(
    () => live.room.lastCall?.number.toString(),
    () => spokenCalls.value,
  );
</script>

{#if result}
  <Result
    winners={winnersOf(live, result.winnerIds)}
    note={result.reason === 'forfeit' ? 'Everyone else left.' : ''}
  >
    <AllCards {result} />
  </Result>
{:else if status === 'playing'}
  <Play />
{:else}
  {#if live.seat?.card}<MyCard />{/if}
  <Lobby>
    {#snippet start()}
      {#if isShort}<p class="centred" role="status">Waiting for a second player</p>{/if}
      <SendButton class="button primary" disabled={isShort} send={() => live.send('start_game', {})}>
        Start Game
      </SendButton>
    {/snippet}
  </Lobby>
{/if}
