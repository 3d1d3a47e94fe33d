<!-- @component The last calls, whose turn it is, and who follows. -->
<script lang="ts">
  import Fit from '#app/lib/room/display/Fit.svelte';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { SECOND_MS } from '#shared/protocol/limits.ts';
  import { numberRoom } from '../live.ts';

  const BALLS_SHOWN = 4;

  const live = numberRoom();
  const show = theShow();
  const { players, onTurn, calledNumbers, paused, resultAt, turnSeconds, turnEndsAt } = $derived(live.room);
  const endsAt = $derived(resultAt ?? turnEndsAt);
  const headline = $derived.by(() => {
    if (resultAt !== null) return 'Someone has bingo!';
    return paused ? 'Waiting for players' : `${show.nameOf(onTurn)}’s turn`;
  });
</script>

<section>
  <div class="balls">
    {#each calledNumbers.slice(-BALLS_SHOWN).reverse() as number (number)}
      <b>{number}</b>
    {:else}
      <p>No calls yet</p>
    {/each}
  </div>
  <div class={['now', { hasBingo: resultAt !== null }]}>
    <Fit mostRem={3.4}>
      <h2>{headline}</h2>
      {#if turnSeconds !== null && endsAt === null}<p>The turn timer has stopped</p>{/if}
    </Fit>
    {#if endsAt !== null}
      <b role="timer">{Math.max(0, Math.ceil((endsAt - live.now) / SECOND_MS))}s</b>
    {/if}
  </div>
  <Fit mostRem={1.5}>
    <ol aria-label="Turn order">
      {#each players as { id, connectionStatus } (id)}
        <li class="row" aria-current={id === onTurn}>
          {#if connectionStatus !== 'connected'}<Icon name="moon" /><span class="unseen">Away:</span>{/if}
          {show.nameOf(id)}
        </li>
      {/each}
    </ol>
  </Fit>
</section>

<style>
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    align-self: stretch;
    gap: 0.8rem;
    min-width: 0;
  }

  .balls {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.6rem;
    height: 10rem;
    font-size: 2rem;

    b {
      display: grid;
      flex: none;
      place-items: center;
      width: 1.9em;
      height: 1.9em;
      border: 0.14em solid var(--dauber);
      border-radius: 50%;
      background: var(--paper);
      color: var(--on-paper);
      font-size: 1.8rem;
      line-height: 1;
      white-space: nowrap;
    }

    b:first-child {
      font-size: 5.2rem;
    }
  }

  .now {
    display: flex;
    align-items: center;
    gap: 1rem;
    height: 7.4rem;
    padding: 0.4rem 1rem;
    border-radius: 1.4rem;
    background: #0005;
    text-align: center;

    p {
      font-size: 0.45em;
    }
  }

  .hasBingo {
    background: var(--gold);
    color: var(--on-gold);
  }

  h2 {
    font-size: 1em;
  }

  [role='timer'] {
    min-width: 3ch;
    font-size: 2.6rem;
    white-space: nowrap;
  }

  ol {
    --icon: 1em;
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.3em;
    font-weight: 700;
  }

  li {
    padding: 0.1em 0.6em;
    border-radius: 1em;
    background: #0005;
    white-space: nowrap;
  }

  [aria-current='true'] {
    background: var(--paper);
    color: var(--on-paper);
  }
</style>
