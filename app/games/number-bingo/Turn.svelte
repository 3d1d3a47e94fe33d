<!-- @component Whose turn it is, the last call, the turn order and the calls so far. Sized in em. -->
<script lang="ts">
  import ShortName from '#app/lib/names/ShortName.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { SECOND_MS } from '#shared/protocol/limits.ts';
  import { numberRoom } from './live.ts';
  import Named from './Named.svelte';

  const live = numberRoom();
  const { players, onTurn, lastCall, calledNumbers, paused, resultAt, turnEndsAt, turnSeconds, you } =
    $derived(live.room);
  const isMine = $derived(onTurn !== null && onTurn in you.seats && !paused);
  const endsAt = $derived(resultAt ?? turnEndsAt);
  const names = $derived(players.map(({ name }) => name));
</script>

<div class="turn">
  <div class={['now', { mine: isMine }]}>
    {#if lastCall}{#key lastCall.number}<b class="ball" aria-hidden="true">{lastCall.number}</b>{/key}{/if}
    <div class="grow" aria-live="polite">
      <div class="row">
        {#if resultAt !== null}
          <h2>Someone has bingo!</h2>
        {:else if paused}
          <h2>Waiting for players</h2>
        {:else if onTurn === you.playerId && !live.isLocal}
          <h2>Your turn</h2>
        {:else}
          <h2><Named id={onTurn} sentence={(name) => `${name}’s turn`} /></h2>
        {/if}
        {#if endsAt !== null}
          <b role="timer" aria-live="off">{Math.max(0, Math.ceil((endsAt - live.now) / SECOND_MS))}s</b>
        {/if}
      </div>
      {#if lastCall}
        <p><Named id={lastCall.calledBy} sentence={(name) => `${name} called ${lastCall.number}`} /></p>
      {:else}
        <p>No calls yet</p>
      {/if}
    </div>
    {#if endsAt === null && turnSeconds !== null}
      <b class="stopped">Timer stopped</b>
    {/if}
  </div>
  <ol class="order" aria-label="Turn order">
    {#each players as { id, connectionStatus }, at (id)}
      <li aria-current={id === onTurn}>
        {#if connectionStatus !== 'connected'}
          <Icon name="moon" />
          <span class="unseen">
            {connectionStatus === 'reconnecting' ? 'Reconnecting:' : 'Disconnected:'}
          </span>
        {/if}
        <ShortName {names} {at} />
      </li>
    {/each}
  </ol>
  <p class="calls">
    {calledNumbers.length > 0 ? `Calls so far: ${calledNumbers.join(', ')}` : 'Calls so far: none'}
  </p>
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
    min-height: 3.7em;
    padding: 0.35em 0.6em;
    border-radius: 0.9em;
    background: #0004;
  }

  .mine {
    background: var(--gold);
    color: var(--on-gold);
  }

  h2 {
    flex: 1;
    min-width: 0;
    font-size: min(1.3em, 6vw);
    font-weight: 700;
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
    font-size: 1em;
    white-space: nowrap;
  }

  .stopped {
    width: min-content;
    font-size: 0.75em;
    line-height: 1.15;
    text-align: center;
    overflow-wrap: normal;
  }

  .order {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.4em, 22%), 1fr));
    gap: 0.25em;
    font-size: 0.8125em;
    font-weight: 600;
    text-align: center;
  }

  li {
    position: relative;
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.1em 0.4em;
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
