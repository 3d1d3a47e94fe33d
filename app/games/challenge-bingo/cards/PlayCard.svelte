<!-- @component One phone's card. Phones cannot talk to each other here, so the winner says so out loud. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { keepAwake } from '#app/lib/phone/awake.ts';
  import { resumeAt, stopResuming } from '#app/lib/phone/identity.ts';
  import { plural } from '#app/lib/text/formats.ts';
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import Confirm from '#app/lib/ui/Confirm.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { closestWin, startingMarks, toGo } from '#shared/games/bingo/lines.ts';
  import { randomBelow, secureRandom } from '#shared/random.ts';
  import Confetti from '../../bingo/Confetti.svelte';
  import Board from '../board/Board.svelte';
  import LargeTextButton from '../board/LargeTextButton.svelte';
  import InviteSheet from './InviteSheet.svelte';
  import { cardsLink } from './link.ts';
  import type { Setup } from './read-link.ts';
  import { gameAt, saveGame, type SavedGame } from './saved-games.ts';
  import { cardsOf, isBetween, patternName, squaresOn, titleOf } from './setup.ts';

  const RESUME_PATH = '/cards#play';

  const props: { setup: Setup } = $props();
  const setup = untrack(() => props.setup);
  const link = cardsLink(setup, 'play');
  const cards = cardsOf(setup);
  const isBalls = setup.source === 'balls';

  /** Phones cannot agree who takes which card, so each draws one from the whole set. */
  function newRound(round: number): SavedGame {
    const cardNumber = 1 + randomBelow(cards.count, secureRandom);
    return { link, round, cardNumber, marked: startingMarks(setup.shape) };
  }

  function savedGame(): SavedGame | undefined {
    const saved = gameAt(link);
    return saved && isBetween(saved.cardNumber, 1, cards.count) ? saved : undefined;
  }

  let game = $state.raw(savedGame() ?? newRound(1));
  let isInviting = $state(false);
  const squares = $derived(squaresOn(cards, game.cardNumber, game.marked));
  const marks = $derived(squares.map(({ marked }) => marked));
  const left = $derived(toGo(marks, setup.pattern));

  function keep(changed: SavedGame): void {
    game = changed;
    saveGame(changed);
  }

  onMount(() => {
    keep(game);
    resumeAt(RESUME_PATH);
    return () => stopResuming(RESUME_PATH);
  });
  onMount(keepAwake);

  async function nextRound(): Promise<void> {
    const isAgreed =
      !squares.some(({ marked, free }) => marked && !free) ||
      (await confirm({
        title: 'Start the next round?',
        detail: 'You get a new card, and these marks are cleared. Everyone does this on their own phone.',
        action: 'Take a new card',
      }));
    if (isAgreed) keep(newRound(game.round + 1));
  }
</script>

<svelte:head><title>{titleOf(setup.source)} · Tableside</title></svelte:head>
<!-- The camera opens a new tab at each scan, and the old one must not write over its marks. -->
<svelte:window onstorage={() => (game = savedGame() ?? game)} />

<main>
  <header class="row">
    <a class="button quiet" href={cardsLink(setup)} aria-label="Back"><Icon name="back" /></a>
    <div class="grow">
      <h1 class="one-line"><bdi>{titleOf(setup.source)}</bdi></h1>
      <p>Round {game.round} · Card {game.cardNumber}</p>
    </div>
    <button class="button" onclick={() => (isInviting = true)}><Icon name="qr" />Invite</button>
  </header>
  <div class="board">
    <Board
      {squares}
      balls={isBalls}
      winning={left === 0 ? closestWin(marks, setup.pattern) : []}
      onmark={(place, marked) => keep({ ...game, marked: marks.with(place, marked) })}
    />
  </div>
  <footer>
    <div class={['status', { won: left === 0 }]} aria-live="polite">
      <h2>{left === 0 ? 'Bingo!' : plural(left, ['# to go', '# to go'])}</h2>
      <p>{left === 0 ? 'Shout it out.' : `To win: ${patternName(setup.pattern)}`}</p>
    </div>
    {#if !isBalls}<LargeTextButton />{/if}
    <button class="button" onclick={nextRound}>Next round</button>
  </footer>
  {#if left === 0}<Confetti />{/if}
  {#if isInviting}<InviteSheet {link} onclose={() => (isInviting = false)} />{/if}
  <Confirm />
</main>

<style>
  main {
    display: grid;
    grid-template: 'header' auto 'board' minmax(280px, 40rem) 'footer' auto / minmax(0, 40rem);
    place-content: space-between center;
    gap: var(--space-2);
    height: 100dvh;
    padding: max(var(--space-1), env(safe-area-inset-top)) max(var(--space-1), env(safe-area-inset-right))
      max(var(--space-2), env(safe-area-inset-bottom)) max(var(--space-1), env(safe-area-inset-left));
    background: var(--material);
    color: var(--on-material);
    font-size: min(1rem, 18px);
  }

  header {
    grid-area: header;
    gap: 0;
    padding-right: var(--space-1);
  }

  h1 {
    font-size: 1.0625em;
    text-align: left;
  }

  p {
    font-size: 0.8125em;
    line-height: 1.2;
  }

  button {
    padding-inline: var(--space-3);
  }

  .board {
    grid-area: board;
  }

  footer {
    display: grid;
    grid-area: footer;
    grid-template-columns: 1fr 1fr;
    gap: var(--space-1) var(--space-2);
    padding-inline: var(--space-1);
  }

  .status + button {
    grid-column: 1 / -1;
  }

  .status {
    display: flex;
    flex-wrap: wrap;
    grid-column: 1 / -1;
    align-items: baseline;
    justify-content: center;
    gap: 0 var(--space-2);
    padding: 2px;
    border-radius: var(--radius);
  }

  .won {
    background: var(--gold);
    color: var(--on-gold);
  }

  h2 {
    font-size: 1.5em;
  }

  @media (orientation: landscape) {
    main {
      grid-template: 'board header' 1fr 'board footer' auto / minmax(0, 50rem) 250px;
    }

    header {
      align-self: start;
    }
  }
</style>
