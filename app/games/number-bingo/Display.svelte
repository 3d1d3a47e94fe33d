<script lang="ts">
  import Headline from '#app/lib/room/display/Headline.svelte';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import Confetti from '../bingo/Confetti.svelte';
  import { winnersOf } from '../bingo/headline.ts';
  import { largeHeadline } from '../bingo/on-a-tv.ts';
  import { speakCalls } from '../bingo/speech.svelte.ts';
  import SpokenCalls from '../bingo/SpokenCalls.svelte';
  import CalledBoard from './CalledBoard.svelte';
  import Calling from './display/Calling.svelte';
  import Cards from './display/Cards.svelte';
  import { cuesFor } from './display/cues.ts';
  import { numberRoom, spokenCalls } from './live.ts';

  const live = numberRoom();
  const show = theShow();
  const result = $derived(live.room.result);

  show.cueWith((entry) => cuesFor(entry, live, show));
  speakCalls(
    () => live.room.lastCall?.number.toString(),
    () => spokenCalls.value,
  );
</script>

{#if result}
  <Headline text={largeHeadline(winnersOf(live, result.winnerIds))}>
    {#if result.reason === 'forfeit'}Everyone else has left.{/if}
  </Headline>
  <Cards {result} />
{:else}
  <div class="calls">
    <div class="board">
      <CalledBoard />
      <SpokenCalls isOn={spokenCalls.value} onchange={(isOn) => (spokenCalls.value = isOn)} />
    </div>
    <Calling />
  </div>
{/if}
{#if show.cue?.look === 'win'}<Confetti />{/if}

<style>
  .calls {
    display: flex;
    flex: 1;
    align-items: center;
    gap: 0.6rem 2rem;
  }

  .board {
    --tap: 2.4rem;
    flex: none;
    width: min(21rem, 40vw);
    font-size: 0.8rem;
  }

  @media (orientation: portrait) {
    .calls {
      flex-direction: column-reverse;
    }

    .board {
      width: 20rem;
    }
  }
</style>
