<!-- @component One player at the table, and what is in front of them. -->
<script lang="ts">
  import Avatar from '#app/lib/room/people/Avatar.svelte';
  import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
  import type { PlayerView } from '#shared/games/poker/views/view.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import Amount from '../chips/Amount.svelte';
  import { freshOutcome, pokerRoom } from '../live.ts';
  import InFront from './InFront.svelte';
  import type { SeatQuestion } from './question.ts';
  import { hasAllIn, outOfHand } from './words.ts';

  interface Props {
    player: PlayerView;
    /** Short enough for the plate. */
    name: string;
    /** How far clockwise from the bottom they sit, from 0 up to 1. */
    lap: number;
    question: SeatQuestion | null;
    onseat: ((id: PlayerId) => void) | undefined;
  }

  const { player, name, lap, question, onseat }: Props = $props();
  const live = pokerRoom();
  const { actionSeat, dealerId, smallBlindSeat, bigBlindSeat, lastHand, you } = $derived(live.room);
  const { id, username, seatNumber, stack, bet, status, lastAction } = $derived(player);

  // From -1 to 1 across and down. Each side's seats are evenly spaced in height, so none can touch.
  const y = $derived(Math.abs(4 * lap - 2) - 1);
  const side = $derived(lap === 0 ? 0 : Math.sign(lap - 0.5));
  const x = $derived(side * (1 - y ** 4) ** 0.25);

  const won = $derived(winningsOf(question?.awards ?? lastHand?.awards ?? [], id));
  const paid = $derived(winningsOf(freshOutcome(live)?.awards ?? [], id));
  const out = $derived(outOfHand(status));
  // A dead small blind can lie on the seat of someone who is out.
  const isDealtIn = $derived(!out || status === 'folded');
  const isCandidate = $derived(question?.candidates.includes(id) ?? false);
  const answered = $derived(question?.noteOn?.(id) ?? null);
  const note = $derived(answered || (out ?? (lastAction === 'check' && !question ? 'Check' : null)));
</script>

<li
  class={{ out, paid, isCandidate, mine: id === you.playerId && !live.isLocal }}
  aria-current={seatNumber === actionSeat}
  style:--x={x}
  style:--y={y}
  style:--side={side}
  style:--below={y < 0 ? -1 : 1}
>
  <!-- Lower plates lie on top, so that on a low screen their marks still show. -->
  <button
    class="plate"
    style:z-index={Math.round(5 * y + 5)}
    disabled={!onseat}
    aria-pressed={isCandidate || answered !== null ? answered !== null : undefined}
    onclick={() => (isCandidate ? question?.answer(id) : onseat?.(id))}
  >
    {#if name !== username}<span class="unseen">{username}</span>{/if}
    <bdi class="name one-line" aria-hidden={name !== username}>{name}</bdi>
    <span class="chips">
      {#if hasAllIn(player)}<b>All-in</b>{:else}<Amount amount={stack} fits={7} />{/if}
    </span>
    <span class="marks">
      {#if id === dealerId}<b class="dealer" role="img" aria-label="Dealer">D</b>{/if}
      {#if isDealtIn && seatNumber === smallBlindSeat}<b role="img" aria-label="Small blind">SB</b>{/if}
      {#if seatNumber === bigBlindSeat}<b role="img" aria-label="Big blind">BB</b>{/if}
    </span>
    <span class="face"><Avatar {id} name={username} away={live.isAway(id)} /></span>
    {#if live.isAway(id)}<span class="unseen">Away</span>{/if}
  </button>
  <InFront {bet} {won} {paid} {note} isAtEnd={side === 0} />
</li>

<style>
  li {
    --across: calc(var(--x) * (50% - var(--seat-width) / 2));
    --down: calc(var(--y) * (50% - var(--seat-height) / 2 - 0.5em));
  }

  .plate {
    position: absolute;
    top: calc(50% + var(--down));
    left: calc(50% + var(--across));
    width: var(--seat-width);
    height: var(--seat-height);
    translate: -50% -50%;
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    place-content: center;
    padding: 0.15em 0.2em 0;
    border: 0.12em solid var(--line);
    border-radius: 0.8em;
    background: var(--plate);
    box-shadow: 0 0.15em 0.4em #0006;
    text-align: center;
    transition: background var(--quick);
  }

  /* A larger target than it looks. */
  .plate::before {
    position: absolute;
    inset: -0.4em;
    content: '';
  }

  .name {
    font-size: 0.92em;
    font-weight: 700;
  }

  .face {
    position: absolute;
    top: -0.8em;
    right: 0.2em;

    > :global(span) {
      --avatar: 1.75em;
      font-size: 0.7em;
    }
  }

  .chips {
    font-size: 1.15em;
    line-height: 1.05;
  }

  .mine .plate {
    border-color: var(--on-material);
  }

  .out .plate {
    border-style: dashed;
    box-shadow: none;
    color: #93ad9f;
  }

  .paid .plate,
  .isCandidate .plate {
    border-color: var(--gold);
  }

  .isCandidate .plate {
    box-shadow: 0 0 0.7em 0.1em #f5c451b0;
  }

  .plate[aria-pressed='true'],
  [aria-current='true'] .plate {
    border-color: var(--gold);
    outline: 0.14em solid var(--gold);
    outline-offset: 0.12em;
    background: var(--gold);
    color: var(--on-gold);
  }

  .marks {
    position: absolute;
    top: -0.85em;
    left: 0.3em;
    display: flex;
    gap: 0.15em;

    b {
      padding: 0 0.4em;
      border-radius: 1em;
      background: #2c5aa8;
      box-shadow: 0 0 0 1px #0008;
      color: #fff;
      font-size: 0.72em;
      line-height: 1.45;
    }

    .dealer {
      background: #fff;
      color: #111;
    }
  }

  @container play (width < 17rem) {
    li {
      display: grid;
      justify-items: end;
      margin-top: 0.9em;
    }

    .plate {
      position: relative;
      inset: auto;
      width: 100%;
      translate: none;
    }
  }
</style>
