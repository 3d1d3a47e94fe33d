<!-- @component An amount as chips seen from the side: one mixed stack, or a stack of each colour. -->
<script lang="ts">
  import { inChips } from './denominations.ts';

  const TALLEST = 5;
  const MOST_STACKS = 3;

  const { amount, sorted = false }: { amount: number; sorted?: boolean } = $props();
  const stacks = $derived.by(() => {
    const byColour = inChips(amount).map(({ colour, count }) =>
      Array<string>(Math.min(count, TALLEST)).fill(colour),
    );
    return sorted ? byColour.slice(0, MOST_STACKS) : [byColour.flat().slice(0, TALLEST)];
  });
  const tallest = $derived(Math.max(...stacks.map(({ length }) => length), 1));
</script>

<svg viewBox="0 0 {21 * stacks.length} 26" style:width="{stacks.length}em" aria-hidden="true">
  {#each stacks as colours, column (column)}
    {#each colours as colour, level (level)}
      <g transform="translate({21 * column + 10.5} {10 + 1.7 * tallest - 3.4 * level})" fill={colour}>
        <path d="M-10 0v3a10 4.5 0 0020 0v-3a10 4.5 0 00-20 0" stroke="#0009" stroke-width="0.8" />
        <path
          d="M-10 1.5a10 4.5 0 0020 0"
          fill="none"
          stroke="#fffd"
          stroke-width="2"
          stroke-dasharray="0 3 2.5 1.5"
        />
        <ellipse rx="6.5" ry="2.6" stroke="#fffb" stroke-dasharray="2.5 1.5" />
      </g>
    {/each}
  {/each}
</svg>

<style>
  svg {
    display: block;
    flex: none;
    height: 1.15em;
    overflow: visible;
  }
</style>
