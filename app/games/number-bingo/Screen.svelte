<script lang="ts" module>
  const loadPlay = alongside(() => import('./Play.svelte'));
  const loadResult = once(() => import('./NumberResult.svelte'));
</script>

<script lang="ts">
  import { alongside } from '#app/lib/alongside.ts';
  import { atLeisure, once } from '#app/lib/loading.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { FEWEST_PLAYERS } from '#shared/games/bingo/seating.ts';
  import Lobby from '../bingo/Lobby.svelte';
  import { numberRoom, spokenCalls } from './live.ts';
  import MyCard from './MyCard.svelte';
  import { speakCalls } from '../bingo/speech.svelte.ts';

  const live = numberRoom();
  const { result, status, seated } = $derived(live.room);
  const isShort = $derived(seated.length < FEWEST_PLAYERS);

  // In case the wifi drops before it is wanted.
  atLeisure(loadResult);

  speakCalls(
    () => live.room.lastCall?.number.toString(),
    () => spokenCalls.value,
  );
</script>

{#if result}
  <Loaded from={loadResult()}>{#snippet children({ default: Result })}<Result {result} />{/snippet}</Loaded>
{:else if status === 'playing'}
  <Loaded from={loadPlay()}>{#snippet children({ default: Play })}<Play />{/snippet}</Loaded>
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
