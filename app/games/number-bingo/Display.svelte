<script lang="ts">
  import Confetti from '../bingo/Confetti.svelte';
  import { headline, winnersOf } from '../bingo/headline.ts';
  import AllCards from './AllCards.svelte';
  import CalledBoard from './CalledBoard.svelte';
  import { numberRoom, spokenCalls } from './live.ts';
  import { speakCalls } from '../bingo/speech.svelte.ts';
  import SpokenCalls from '../bingo/SpokenCalls.svelte';
  import Turn from './Turn.svelte';

  const live = numberRoom();
  const result = $derived(live.room.result);

  speakCalls(
    () => live.room.lastCall?.number.toString(),
    () => spokenCalls.value,
  );
</script>

{#if result}
  <div class="result stack" style:--card-width={Object.keys(result.cards).length > 4 ? '9rem' : '12.5rem'}>
    <h2 class="centred">{headline(winnersOf(live, result.winnerIds))}</h2>
    <AllCards {result} />
  </div>
  {#if result.winnerIds.length > 0}<Confetti />{/if}
{:else}
  <div class="calls">
    <div class="board"><CalledBoard /></div>
    <div class="stack grow">
      <div class="turn"><Turn /></div>
      <div class="speak">
        <SpokenCalls isOn={spokenCalls.value} onchange={(isOn) => (spokenCalls.value = isOn)} />
      </div>
    </div>
  </div>
{/if}

<style>
  .result,
  .calls {
    flex: 1;
    justify-content: center;
  }

  h2 {
    font-size: 2.6rem;
  }

  .calls {
    display: flex;
    flex-wrap: wrap;
    place-content: center;
    align-items: center;
    gap: 2rem;
  }

  .board {
    width: 23rem;
  }

  .grow {
    flex-basis: 24rem;
  }

  .turn {
    --name-width: 32%;
    font-size: 2rem;
  }

  .speak {
    align-self: start;
    font-size: 0.7rem;
  }
</style>
