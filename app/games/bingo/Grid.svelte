<!-- @component A square of squares, with its completed lines drawn over it. It fills the box it is given. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { SIDE, type BingoLine, type Side } from '#shared/games/bingo/lines.ts';

  interface Props {
    label: string;
    /** `img` for a grid that is only looked at. */
    role?: 'group' | 'img';
    side?: Side;
    lines?: readonly BingoLine[];
    square: Snippet<[number]>;
  }

  const { label, role = 'group', side = SIDE, lines = [], square }: Props = $props();

  function centre(place = 0): string {
    return `${(place % side) + 0.5} ${Math.floor(place / side) + 0.5}`;
  }
</script>

<div {role} aria-label={label} style:--side={side}>
  {#each { length: side * side }, place (place)}{@render square(place)}{/each}
  <svg viewBox="0 0 {side} {side}" preserveAspectRatio="none" aria-hidden="true">
    {#each lines as line (line.join())}
      <path d="M{centre(line[0])}L{centre(line.at(-1))}" pathLength="1" />
    {/each}
  </svg>
</div>

<style>
  div {
    position: relative;
    display: grid;
    grid-template: repeat(var(--side), minmax(0, 1fr)) / repeat(var(--side), minmax(0, 1fr));
    gap: var(--grid-gap, 3px);
    width: 100%;
    height: 100%;
  }

  svg {
    position: absolute;
    width: 100%;
    height: 100%;
    pointer-events: none;
  }

  path {
    stroke: var(--line, var(--gold));
    stroke-width: var(--line-width, 0.16);
    stroke-linecap: round;
    stroke-dasharray: 1;
    animation: draw var(--slow) ease-out;
  }

  @keyframes draw {
    from {
      stroke-dashoffset: 1;
    }
  }
</style>
