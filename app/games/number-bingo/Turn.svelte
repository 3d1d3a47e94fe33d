<!-- @component Whose turn it is, the last call, the turn order and the calls so far. Sized in em. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { SECOND_MS } from '#shared/protocol/limits.ts';
  import { numberRoom } from './live.ts';

  const live = numberRoom();
  const { players, onTurn, lastCall, calledNumbers, paused, resultAt, turnEndsAt, you } = $derived(live.room);
  const isMine = $derived(onTurn !== null && onTurn in you.seats && !paused);
  const called = $derived(lastCall ? ` called ${lastCall.number}` : '');
  const endsAt = $derived(resultAt ?? turnEndsAt);

  // In two parts, so that a long name is cut short and the rest of the sentence is not.
  const [subject, predicate] = $derived.by(() => {
    if (resultAt !== null) return ['Someone has bingo!', ''];
    if (paused) return ['Waiting for players', ''];
    return onTurn === you.playerId && !live.isLocal ? ['Your turn', ''] : [live.nameOf(onTurn), '’s turn'];
  });
</script>

<div class="turn">
  <div class={['now', { mine: isMine }]}>
    {#if lastCall}{#key lastCall.number}<b class="ball" aria-hidden="true">{lastCall.number}</b>{/key}{/if}
    <div class="grow" aria-live="polite">
      <h2><span class="one-line">{subject}</span>{predicate}</h2>
      <p>
        <span class="one-line">{lastCall ? live.nameOf(lastCall.calledBy) : 'No calls yet'}</span>{called}
      </p>
    </div>
    {#if endsAt !== null}
      <b role="timer">{Math.max(0, Math.ceil((endsAt - live.now) / SECOND_MS))}s</b>
    {/if}
  </div>
  <ol class="order" aria-label="Turn order">
    {#each players as { id, name, connectionStatus } (id)}
      <li aria-current={id === onTurn}>
        {#if connectionStatus !== 'connected'}<Icon name="moon" /><span class="unseen">
            {connectionStatus}:
          </span>{/if}
        <bdi class="one-line">{name}</bdi>
      </li>
    {/each}
  </ol>
  <p class="calls">Calls so far: {calledNumbers.join(', ') || 'none'}</p>
</div>

<style>
  .turn {
    --icon: 1em;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: 0.35em;
  }

  .now {
    display: flex;
    align-items: center;
    gap: 0.6em;
    padding: 0.35em 0.6em;
    border-radius: 0.9em;
    background: #0004;
  }

  .mine {
    background: var(--gold);
    color: var(--on-gold);
  }

  h2,
  .now p {
    display: flex;
    white-space: pre;
  }

  h2 {
    font-size: 1.35em;
    line-height: 1.2;
  }

  .ball {
    display: grid;
    flex: none;
    place-items: center;
    width: 2em;
    height: 2em;
    border: 0.16em solid var(--dauber);
    border-radius: 50%;
    background: var(--paper);
    color: var(--on-paper);
    font-size: 1.4em;
    white-space: nowrap;
    animation: roll var(--slow) ease-out;
  }

  [role='timer'] {
    font-size: 1.4em;
    white-space: nowrap;
  }

  .order {
    display: flex;
    flex-wrap: wrap;
    gap: 0.25em;
    font-size: 0.8125em;
    font-weight: 600;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
    max-width: var(--name-width, calc(25% - 0.2em));
    padding: 0.1em 0.5em;
    border-radius: 1em;
    background: #0004;
  }

  [aria-current='true'] {
    background: var(--paper);
    color: var(--on-paper);
  }

  /* Two lines from the start, so that the card never moves as calls are added. */
  .calls {
    min-height: 2.4em;
    font-size: 0.75em;
    line-height: 1.2;
  }

  @keyframes roll {
    from {
      rotate: -120deg;
      scale: 0.4;
    }
  }
</style>
