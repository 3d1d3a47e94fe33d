<!-- @component What lies on the felt before a seat: a bet, winnings or a word. Its seat says where that is. -->
<script lang="ts">
  import Amount from '../chips/Amount.svelte';
  import Chips from '../chips/Chips.svelte';

  interface Props {
    bet: number;
    /** Shown as a figure. */
    won: number;
    /** Slides here from the pot. */
    paid: number;
    note: string | null;
    /** At the top or the bottom of the table, rather than along a side. */
    isAtEnd: boolean;
  }

  const { bet, won, paid, note, isAtEnd: end }: Props = $props();
  let sliding = $state(0);

  $effect(() => {
    if (bet > 0) sliding = bet;
  });
</script>

<div class={['sliding', { end, collected: bet === 0 }]}><Chips amount={sliding} /></div>
{#if paid > 0}<div class="sliding paid"><Chips amount={paid} sorted /></div>{/if}
{#if won > 0}
  <div class={['winnings', { end }]}>
    <span class="unseen">{note} <span>Wins</span></span>+<Amount amount={won} fits={6} />
  </div>
{:else if bet > 0}
  <div class={['bet', { end }]}>
    <Chips amount={bet} /><span class="unseen">{note} <!-- @wc-context: noun --><span>Bet</span></span><Amount
      amount={bet}
      fits={5}
    />
  </div>
{:else if note}
  <div class={{ end }}><small>{note}</small></div>
{/if}

<style>
  /* Beside the plate, and never level with the pot. */
  div {
    position: absolute;
    top: calc(50% + var(--below) * max(var(--below) * var(--down), 2.5em));
    left: calc(50% + var(--across) - var(--side) * (var(--seat-width) / 2 + 0.35em));
    display: flex;
    align-items: center;
    gap: 0.2em;
    padding: 0.12em 0.3em;
    border-radius: 1em;
    white-space: nowrap;
    pointer-events: none;
    translate: calc(-50% - var(--side) * 50%) -50%;
  }

  .end {
    top: calc(50% + var(--down) - var(--y) * 2.8em);
  }

  small {
    font-size: 0.85em;
    font-weight: 600;
    white-space: pre;
  }

  .bet {
    background: var(--plate);
    animation: put-in var(--quick) ease-out;
  }

  .winnings {
    gap: 0;
    background: var(--gold);
    color: var(--on-gold);
  }

  /* It is seen only on its way to the winner's plate. */
  .paid {
    top: calc(50% + var(--down));
    left: calc(50% + var(--across));
    translate: -50% -50%;
    opacity: 0;
    animation: from-pot var(--slow) ease-in;
  }

  /* The same chips lie under the bet, and slide to the pot when the round ends. */
  .collected {
    top: 50%;
    left: 50%;
    opacity: 0;
    transition:
      top var(--slow) ease-out,
      left var(--slow) ease-out,
      opacity var(--slow) step-end;
  }

  @container play (width < 17rem) {
    div {
      position: static;
      translate: none;
    }

    .sliding {
      display: none;
    }
  }

  @keyframes put-in {
    from {
      top: calc(50% + var(--down));
      left: calc(50% + var(--across));
    }
  }

  @keyframes from-pot {
    from {
      top: 50%;
      left: 50%;
      opacity: 1;
    }

    to {
      opacity: 1;
    }
  }
</style>
