<script lang="ts">
  import { untrack } from 'svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import type { Action } from '#shared/games/poker/state.ts';
  import type { Turn } from '#shared/games/poker/views/view.ts';
  import { chips, playerOnTurn, pokerRoom, wholePot } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import TableButton from './TableButton.svelte';

  const SLIDER_STOPS = 40;

  interface Props {
    turn: Turn;
    minTo: number;
    maxTo: number;
    play: (action: Action, amount?: number) => unknown;
    onclose: () => void;
  }

  const { turn, minTo, maxTo, play, onclose }: Props = $props();
  const live = pokerRoom();
  const action = $derived(turn.actions.includes('bet') ? 'bet' : 'raise');
  const words = $derived(action === 'bet' ? 'Bet' : 'Raise to');
  let amount = $state<number | null>(untrack(() => minTo));

  const presets = $derived.by(() => {
    const allInTo = turn.actions.includes('all-in') ? maxTo : null;
    const sizes = Object.entries({ Minimum: minTo, 'Half pot': turn.halfPotTo, Pot: turn.potTo });
    const distinct = sizes.filter(([, to], index) => to !== allInTo && to !== sizes[index - 1]?.[1]);
    return [...distinct, ['All-in', allInTo] as const].flatMap(([name, to]) => (to ? [{ name, to }] : []));
  });

  // Round amounts that start close together and spread out, since most raises are small.
  const stops = $derived.by(() => {
    const { smallBlind } = live.room.blinds;
    const amounts = Array.from({ length: SLIDER_STOPS }, (_, index) => {
      const exact = minTo * (maxTo / minTo) ** (index / SLIDER_STOPS);
      return Math.round(exact / smallBlind) * smallBlind;
    });
    return [minTo, ...new Set(amounts.filter((stop) => stop > minTo && stop < maxTo)), maxTo];
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    if (amount !== null) play(action, amount);
  }
</script>

<Sheet title={action === 'bet' ? 'Bet how much?' : 'Raise to how much?'} {onclose}>
  <p>Pot {chips(wholePot(live))} · Stack {chips(playerOnTurn(live)?.stack ?? 0)}</p>
  {#if turn.straddleTo !== null}
    <TableButton meaning="straddle" send={() => play('straddle')}>
      Straddle {chips(turn.straddleTo)}
    </TableButton>
  {/if}
  <div class="presets">
    {#each presets as { name, to } (name)}
      <TableButton meaning={to} note={name} send={() => play(action, to)}>{chips(to)}</TableButton>
    {/each}
  </div>
  <form class="stack" onsubmit={submit}>
    <div class="row">
      <input
        type="range"
        aria-label="Amount"
        aria-valuetext={chips(amount ?? minTo)}
        max={stops.length - 1}
        bind:value={
          () => stops.findLastIndex((stop) => stop <= (amount ?? minTo)),
          (index) => (amount = stops[index] ?? minTo)
        }
      />
      <AmountField label={words} min={minTo} max={maxTo} bind:value={amount} />
    </div>
    <SteadyButton class="button primary" meaning={action}>
      {words}
      {amount === null ? '…' : chips(amount)}
    </SteadyButton>
  </form>
</Sheet>

<style>
  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(4rem, 1fr));
    gap: 6px;

    :global(.button) {
      min-height: 3.75rem;
      padding-inline: 2px;
    }
  }

  .row {
    display: grid;
    grid-template-columns: 3fr 2fr;
    align-items: end;
    gap: var(--space-3);
  }

  input {
    width: 100%;
    height: var(--tap);
    margin: 0;
    accent-color: var(--accent);
  }
</style>
