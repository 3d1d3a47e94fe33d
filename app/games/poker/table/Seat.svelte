<!-- @component One player at the table, and what is in front of them. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
  import type { PlayerView } from '#shared/games/poker/views/view.ts';
  import { pokerRoom } from '../live.ts';
  import Amount from './Amount.svelte';
  import InFront from './InFront.svelte';

  const OUT_OF_HAND: Partial<Record<PlayerView['status'], string>> = {
    folded: 'Folded',
    waiting: 'Waiting',
    'sitting-out': 'Sitting out',
    busted: 'No chips',
  };

  /** `lap` is how far clockwise from the bottom they sit, from 0 up to 1. */
  const { player, lap }: { player: PlayerView; lap: number } = $props();
  const live = pokerRoom();
  const { actionSeat, dealerId, smallBlindSeat, bigBlindSeat, lastHand, you } = $derived(live.room);
  const { id, username, seatNumber, stack, bet, status, lastAction } = $derived(player);

  // From -1 to 1 across and down. Each side's seats are evenly spaced in height, so none can touch.
  const y = $derived(Math.abs(4 * lap - 2) - 1);
  const side = $derived(lap === 0 ? 0 : Math.sign(lap - 0.5));
  const x = $derived(side * (1 - y ** 4) ** 0.25);

  const won = $derived(winningsOf(lastHand?.awards ?? [], id));
  const out = $derived(OUT_OF_HAND[status]);
  // A dead small blind can lie on the seat of someone who is out.
  const isDealtIn = $derived(!out || status === 'folded');
  const note = $derived(out ?? (lastAction === 'check' ? 'Check' : null));
</script>

<li
  class={{ out, won, mine: id === you.playerId && !live.isLocal }}
  aria-current={seatNumber === actionSeat}
  style:--x={x}
  style:--y={y}
  style:--side={side}
  style:--below={y < 0 ? -1 : 1}
>
  <!-- Lower plates lie on top, so that on a low screen their marks still show. -->
  <div class="plate" style:z-index={Math.round(5 * y + 5)}>
    <span class="name">
      {#if live.isAway(id)}<Icon name="moon" /><span class="unseen">Away:</span>{/if}
      <bdi class="one-line">{username}</bdi>
    </span>
    <span class="chips">
      {#if status === 'all-in'}<b>All-in</b>{:else}<Amount amount={stack} fits={7} />{/if}
    </span>
    <span class="marks">
      {#if id === dealerId}<b class="dealer" role="img" aria-label="Dealer">D</b>{/if}
      {#if isDealtIn && seatNumber === smallBlindSeat}<b role="img" aria-label="Small blind">SB</b>{/if}
      {#if seatNumber === bigBlindSeat}<b role="img" aria-label="Big blind">BB</b>{/if}
    </span>
  </div>
  <InFront {bet} {won} {note} isAtEnd={side === 0} />
</li>

<style>
  li {
    --icon: 1em;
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
    padding: 0.15em 0.35em 0;
    border: 0.12em solid var(--line);
    border-radius: 0.8em;
    background: var(--plate);
    box-shadow: 0 0.15em 0.4em #0006;
    text-align: center;
    transition: background var(--quick);
  }

  .name {
    display: flex;
    align-items: center;
    justify-content: center;
    gap: 0.15em;
    font-size: 0.92em;
    font-weight: 600;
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

  .won .plate {
    border-color: var(--gold);
  }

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
