<!-- @component The latest call, as large as it fits, over those before it. -->
<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import type { CallsView } from '#shared/games/challenge-bingo/views/types.ts';
  import { challengeRoom, challengeText } from '../live.ts';
  import Balls from '../party/Balls.svelte';
  import CallCount from '../party/CallCount.svelte';

  const { calls }: { calls: CallsView } = $props();
  const live = challengeRoom();
  const { count, balls } = $derived(calls);
  const [latest, ...earlier] = $derived(calls.latest.map((call) => challengeText(live, call)));
</script>

<section>
  <div class="tile">
    <Fit mostRem={latest ? 10 : 3}>
      {#key count}<h2><bdi>{latest ?? 'Waiting for the first call'}</bdi></h2>{/key}
    </Fit>
    <p>
      <CallCount {calls} />
    </p>
  </div>
  {#if balls}
    <div class="balls"><Balls called={balls} /></div>
  {:else}
    <div class="earlier">
      <Fit mostRem={1.3}>
        <ol aria-label="Earlier calls">
          {#each earlier as text, place (place)}<li><bdi>{text}</bdi></li>{/each}
        </ol>
      </Fit>
    </div>
  {/if}
</section>

<style>
  section,
  .tile {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.5rem;
    min-width: 0;
  }

  .tile {
    gap: 0;
    padding: 0.7rem 1.4rem 0.8rem;
    border-radius: 1.6rem;
    background: var(--tile);
    box-shadow: inset 0 -0.4rem 0 var(--tile-edge);
    color: var(--on-tile);
  }

  h2 {
    font-size: 1em;
    text-align: center;
    animation: arrive var(--slow) ease-out;
  }

  p {
    display: flex;
    justify-content: space-between;
    font-size: 1.4rem;
  }

  .balls {
    font-size: 1.15rem;
  }

  .earlier {
    display: flex;
    height: 6rem;
  }

  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.2em 0.4em;
    line-height: 1.2;
  }

  li {
    padding: 0.1em 0.6em;
    border-radius: 0.6em;
    background: #0005;
  }

  @keyframes arrive {
    from {
      scale: 0.4;
    }
  }
</style>
