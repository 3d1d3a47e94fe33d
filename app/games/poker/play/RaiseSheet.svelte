<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import type { Action } from '#shared/games/poker/state.ts';
  import type { Turn } from '#shared/games/poker/views/view.ts';
  import { chips, playerOnTurn, pokerRoom, wholePot } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import TableButton from './TableButton.svelte';
  import { raiseLabel } from './turn.ts';
  import { number } from '#app/lib/text/formats.ts';

  const FRACTIONS: Record<number, string> = { 0.33: '⅓', 0.5: '½', 0.75: '¾' };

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
  // A view that the last release saved has neither, until the room answers.
  const { presets: sizes = [], step = 1 } = $derived(turn);
  let amount = $state<number | null>(untrack(() => minTo));

  function presetName({ of, times }: Turn['presets'][number]): string {
    if (of === 'big-blind') return `${number(times)}× BB`;
    if (of === 'bet') return `${number(times)}× bet`;
    return times === 1 ? 'Pot' : `${FRACTIONS[times] ?? number(times)} pot`;
  }

  const presets = $derived([
    ...sizes.map((preset) => ({ name: presetName(preset), to: preset.to })),
    ...(turn.actions.includes('all-in') ? [{ name: 'All-in', to: maxTo }] : []),
  ]);

  /** To the next whole step, so that an odd minimum does not make every amount odd. */
  function nudge(way: 1 | -1): void {
    const steps = (amount ?? minTo) / step;
    const next = way > 0 ? Math.floor(steps) + 1 : Math.ceil(steps) - 1;
    amount = Math.min(maxTo, Math.max(minTo, next * step));
  }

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
      <button type="button" class="button" aria-label="Less" onclick={() => nudge(-1)}>
        <Icon name="minus" />
      </button>
      <AmountField label={words} min={minTo} max={maxTo} bind:value={amount} />
      <button type="button" class="button" aria-label="More" onclick={() => nudge(1)}>
        <Icon name="plus" />
      </button>
    </div>
    <SteadyButton class="button primary" meaning={action}>
      {raiseLabel(turn, amount === null ? '…' : chips(amount))}
    </SteadyButton>
  </form>
</Sheet>

<style>
  .presets {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(5.75rem, 30%), 1fr));
    gap: 6px;

    :global(.button) {
      min-height: 3.75rem;
      padding-inline: 2px;
    }
  }

  .row {
    display: grid;
    grid-template-columns: 64px minmax(0, 1fr) 64px;
    align-items: start;

    /* Level with the field, under its label. */
    button {
      margin-top: calc(1.35em + var(--space-1));
    }
  }
</style>
