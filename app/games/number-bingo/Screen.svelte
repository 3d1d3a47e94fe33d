<script lang="ts" module>
  const loadPlay = alongside(() => import('./Play.svelte'));
  const loadResult = once(() => import('./NumberResult.svelte'));
</script>

<script lang="ts">
  import { alongside, atLeisure, once } from '#app/lib/loading.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { toast } from '#app/lib/ui/toast.svelte.ts';
  import Lobby from '../bingo/Lobby.svelte';
  import { numberRoom, spokenCalls } from './live.ts';
  import MyCard from './MyCard.svelte';
  import StartButton from './StartButton.svelte';
  import { speakCalls } from '../bingo/speech.svelte.ts';

  const live = numberRoom();
  const { result, status, layingOut, you } = $derived(live.room);

  let wasLayingOut = false;
  $effect(() => {
    if (wasLayingOut && status === 'playing')
      toast('The game started before your card was finished, so the rest was filled at random.');
    wasLayingOut = layingOut.some((id) => id in you.seats);
  });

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
  <Lobby noteOn={(id) => (layingOut.includes(id) ? 'Laying out a card' : null)}>
    {#snippet start()}<StartButton />{/snippet}
  </Lobby>
{/if}
