<!-- @component There is no real game to watch, so this says what happens in one: a line, with two squares off it. -->
<script lang="ts">
  import { linesOf, sideOf } from '#shared/games/bingo/lines.ts';
  import { secureRandom, shuffled } from '#shared/random.ts';
  import { challengeRoom } from '../live.ts';
  import { squaresOf } from '../squares.ts';

  const live = challengeRoom();
  const squares = $derived(squaresOf(live));
  const side = $derived(sideOf(squares));
  const story = $derived.by(() => {
    const [line = []] = shuffled(linesOf(side), secureRandom);
    const [last = 0, ...rest] = shuffled(line, secureRandom);
    const others = shuffled([...Array(side * side).keys()], secureRandom).filter((at) => !line.includes(at));
    return [...shuffled([...rest, ...others.slice(0, 2)], secureRandom), last, ...others];
  });
  const happened = $derived(
    story.map((place) => squares[place]).find((square) => !square?.marked)?.challenge,
  );
</script>

{#if live.room.calls}
  <p>Listen for each call, and tap it if it is on your board.</p>
{:else}
  <p>
    Imagine this just happened. Tap it:
    {#key happened}<b><bdi>{happened}</bdi></b>{/key}
  </p>
{/if}

<style>
  b {
    display: block;
    font-size: clamp(1em, 4.4vw, 1.2em);
    font-weight: 800;
    animation: arrive var(--slow) ease-out;
  }

  @keyframes arrive {
    from {
      scale: 0.8;
    }
  }
</style>
