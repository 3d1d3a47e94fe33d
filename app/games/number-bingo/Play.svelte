<script lang="ts">
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import { LINES_TO_WIN } from '#shared/games/number-bingo/card.ts';
  import { waitingWords } from '../bingo/waiting.ts';
  import CalledBoard from './CalledBoard.svelte';
  import SecretCard from './SecretCard.svelte';
  import { numberRoom } from './live.ts';
  import Named from './Named.svelte';
  import PaperCard from './PaperCard.svelte';
  import Turn from './Turn.svelte';

  const live = numberRoom();
  const { onTurn, calledNumbers, paused, skippableAt, resultAt, you } = $derived(live.room);
  const card = $derived(live.seat?.card ?? null);
  const isMyTurn = $derived(onTurn !== null && onTurn === live.seatId && !paused);
  const calling = $derived(live.sending('call_number')[0]?.payload.number);
  const winner = $derived(
    Object.entries(you.seats).find(([, { lines }]) => lines.length >= LINES_TO_WIN)?.[0],
  );
  const maySkip = $derived(card !== null && !paused && skippableAt !== null && live.now >= skippableAt);

  // Made anew with each turn, which drops the last turn's pick.
  const turn = $derived(`${onTurn}:${calledNumbers.length}:${live.seatId}`);
  let pick = $derived<{ turn: string; number: number | null }>({ turn, number: null });
  const picked = $derived(calling ?? pick.number);

  function canPick(number: number | null): boolean {
    return isMyTurn && calling === undefined && number !== null && !calledNumbers.includes(number);
  }

  function call(): void {
    if (picked !== null && calling === undefined)
      void live.send('call_number', { number: picked }, { as: live.actingFor });
  }

  const idleWords = $derived.by(() => {
    if (!card) return waitingWords(live) ?? 'Watching';
    if (resultAt !== null) return 'Waiting for the result';
    return paused ? 'The game is paused' : null;
  });
</script>

<div class="play">
  <div class="turn"><Turn /></div>
  <div class="space">
    <div class="fit">
      {#if card}
        <SecretCard>
          <PaperCard
            label="Your card"
            {card}
            {picked}
            {canPick}
            called={calledNumbers}
            lines={live.seat?.lines}
            onpick={(place) => (pick = { turn, number: card[place] ?? null })}
          />
        </SecretCard>
      {:else}
        <CalledBoard />
      {/if}
    </div>
  </div>
  <div class="action">
    {#if winner}
      <SteadyButton
        class="button primary"
        meaning="bingo"
        aria-busy={live.isSending('declare_winner')}
        onclick={() => live.send('declare_winner', {}, { as: winner })}
      >
        BINGO!
      </SteadyButton>
    {:else if isMyTurn}
      <button
        class="button primary"
        disabled={picked === null}
        aria-busy={calling !== undefined}
        onclick={call}
      >
        {picked === null ? 'Tap a number' : `Call ${picked}`}
      </button>
    {:else if maySkip}
      <SteadyButton
        class="button"
        meaning={turn}
        aria-busy={live.isSending('skip_turn')}
        onclick={() => live.isSending('skip_turn') || live.send('skip_turn', {})}
      >
        <Named id={onTurn} sentence={(name) => `Skip ${name}`} />
      </SteadyButton>
    {:else if idleWords}
      <p class="centred">{idleWords}</p>
    {:else}
      <p class="centred"><Named id={onTurn} sentence={(name) => `Waiting for ${name}`} /></p>
    {/if}
  </div>
</div>

<style>
  .play {
    display: grid;
    flex: 1;
    grid-template: 'turn' auto 'card' minmax(250px, 1fr) 'action' auto / minmax(0, 34rem);
    justify-content: center;
    gap: var(--space-2);
    padding-inline: var(--space-2);
  }

  @media (orientation: landscape) {
    .play {
      grid-template: 'card turn' 1fr 'card action' auto / minmax(0, min(32rem, 76vh)) minmax(0, 24rem);
      min-height: 224px;
    }
  }

  .turn {
    grid-area: turn;
    /* Large text stops short of pushing the card or its button off the screen. */
    font-size: min(1rem, 5.6vmin);
  }

  .space {
    container-type: size;
    display: grid;
    grid-area: card;
    place-items: center;
  }

  .fit {
    width: min(100cqw, 100cqh / 1.12);
  }

  .action {
    display: grid;
    grid-area: action;
    align-items: center;
    min-height: 58px;
    font-size: min(1rem, 6.5vmin);
    font-weight: 700;
  }

  .action > :global(.button.primary) {
    font-size: min(1.125rem, 9vmin);
  }

  @media (min-width: 64rem) and (min-height: 36rem) {
    .play {
      grid-template-columns: minmax(0, 82vh) 28rem;
      gap: var(--space-2) var(--space-5);
      padding: 0 var(--space-5) var(--space-3);
    }

    .turn,
    .action,
    .action > :global(.button.primary) {
      font-size: 1.5rem;
    }
  }
</style>
