<!-- @component Each line ends at its number in the key, so none depends on its colour. -->
<script lang="ts">
  import { locale } from '#app/lib/text/formats.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { spreadOut, ticksFor, type ChartLine, type Point } from './chart-lines.ts';
  import { penOf } from './pens.ts';

  const MARGIN = { left: 48, right: 32, top: 12, bottom: 26 };
  const LABEL_HEIGHT = 14;
  const compact = new Intl.NumberFormat(locale, { notation: 'compact', maximumSignificantDigits: 5 });

  interface Props {
    lines: ChartLine[];
    picked: PlayerId | null;
    /** For a screen reader. */
    label: string;
    /** Written under the right-hand end. */
    end: string;
    /** Of the currency, when the amounts are money. */
    decimals?: number;
  }

  const { lines, picked, label, end, decimals = 0 }: Props = $props();
  let width = $state(300);
  const right = $derived(width - MARGIN.right);
  const bottom = $derived(MARGIN.top + Math.max(210, lines.length * LABEL_HEIGHT));
  const ticks = $derived(ticksFor(lines.flatMap(({ runs }) => runs.flat().map((point) => point.amount))));
  const hands = $derived(Math.max(...lines.map(({ last }) => last.hand)));

  const x = (hand: number): number => MARGIN.left + ((right - MARGIN.left) * hand) / hands;

  function y(amount: number): number {
    const [least = 0, most = 1] = [ticks[0], ticks.at(-1)];
    return bottom - ((bottom - MARGIN.top) * (amount - least)) / (most - least);
  }

  const at = (point: Point): string => `${x(point.hand).toFixed(1)} ${y(point.amount).toFixed(1)}`;
  const labels = $derived(
    spreadOut(
      lines.map(({ last }) => y(last.amount)),
      LABEL_HEIGHT,
      bottom,
    ),
  );
</script>

<div bind:clientWidth={width}>
  <svg width="100%" height={bottom + MARGIN.bottom} role="img" aria-label={label}>
    {#each ticks as tick (tick)}
      <path class={['rule', { zero: tick === 0 }]} d="M{MARGIN.left} {y(tick)}H{right}" />
      <text x={MARGIN.left - 6} y={y(tick)} text-anchor="end">{compact.format(tick / 10 ** decimals)}</text>
    {/each}
    <!-- @wc-context: noun -->
    <text x={MARGIN.left} y={bottom + 16}>Start</text>
    <text x={right} y={bottom + 16} text-anchor="end">
      {end}
    </text>
    {#each lines as { playerId, runs, last }, index (playerId)}
      <g class={{ faint: picked !== null && picked !== playerId }}>
        <path
          class="line"
          d={runs.map((run) => `M${run.map(at).join('L')}`).join('')}
          style={penOf(playerId)}
        />
        <path class="leader" d="M{at(last)}H{right}L{right + 13} {labels[index]}" />
        <text class="label" x={right + 15} y={labels[index]}>{index + 1}</text>
      </g>
    {/each}
  </svg>
</div>

<style>
  svg {
    display: block;
    overflow: visible;
  }

  path {
    fill: none;
    stroke-linejoin: round;
  }

  text {
    fill: var(--soft-ink);
    font-size: 12px;
    dominant-baseline: central;
  }

  .rule {
    stroke: var(--edge);
  }

  .zero,
  .leader {
    stroke: var(--strong-edge);
  }

  .leader {
    stroke-width: 0.6;
  }

  .line {
    stroke-width: 2;
  }

  .label {
    fill: var(--ink);
    font-weight: 800;
  }

  .faint {
    opacity: 0.15;
  }
</style>
