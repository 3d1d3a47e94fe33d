<!-- @component The latest call and those before it. Sized in em, and always the same height. -->
<script lang="ts">
  import type { CallsView } from '#shared/games/challenge-bingo/views/types.ts';
  import { challengeRoom, challengeText } from '../live.ts';
  import CallCount from './CallCount.svelte';

  const { calls }: { calls: CallsView } = $props();
  const live = challengeRoom();
  const { count } = $derived(calls);
  const [latest, ...earlier] = $derived(calls.latest.map((call) => challengeText(live, call)));
  const shown = $derived(latest ?? 'Waiting for the first call');
  /** Text covers an area, so its size falls with the root of its length. */
  const size = $derived(Math.min(2.6, 7.2 / Math.sqrt(shown.length)));
</script>

<div class="call">
  <p class="latest" aria-live="assertive" aria-atomic="true">
    {#key count}<bdi style:font-size="{size}em">{shown}</bdi>{/key}
  </p>
  <p class="row">
    <span class="grow one-line">
      {#each earlier as text, place (place)}<bdi>{text}</bdi>{/each}
    </span>
    <CallCount {calls} />
  </p>
</div>

<style>
  .call {
    padding: 0.2em 0.6em 0.3em;
    border-radius: 0.8em;
    background: var(--tile);
    box-shadow: inset 0 -0.15em 0 var(--tile-edge);
    color: var(--on-tile);
  }

  .latest {
    display: grid;
    place-content: center;
    height: var(--call-height, 3em);
    font-weight: 800;
    line-height: 1.05;
    text-align: center;
  }

  .latest bdi {
    animation: arrive var(--slow) ease-out;
  }

  .row {
    gap: 0.8em;
    font-size: var(--earlier-size, 0.75em);
    white-space: nowrap;
  }

  .row bdi + bdi::before {
    content: ' · ';
  }

  @keyframes arrive {
    from {
      transform: scale(0.6);
    }
  }
</style>
