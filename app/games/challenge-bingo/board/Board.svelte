<!-- @component A board of any size. It fills the box it is given, and knows nothing of rooms. -->
<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { sideOf } from '#shared/games/bingo/lines.ts';
  import { BALL_COLUMNS } from '#shared/games/challenge-bingo/cards.ts';
  import Grid from '../../bingo/Grid.svelte';
  import { textFitter, wrapText } from './fit-text.ts';
  import { browserTextSize, largeText } from './large-text.ts';
  import Lines from './Lines.svelte';
  import type { Square } from './square.ts';
  import Tile from './Tile.svelte';

  interface Props {
    squares: readonly Square[];
    /** Without it the board is only looked at. */
    onmark?: ((place: number, marked: boolean) => void) | undefined;
    label?: string;
    /** Its challenges are balls, such as "B 7". */
    balls?: boolean;
    winning?: readonly number[];
  }

  const GAP_PX = 3;
  const TINIEST_PX = 9;
  const NUMBER_COLUMN_PX = 36;
  /** A row of the list gives up this much to its number, its padding and a scroll bar. */
  const ROW_MARGINS_PX = NUMBER_COLUMN_PX + 24;

  const { squares, onmark, label, balls = false, winning = [] }: Props = $props();
  let held = $state<number | null>(null);
  let boardHeight = $state(0);
  let gridWidth = $state(0);
  let gridHeight = $state(0);
  let listWidth = $state(0);
  let heldWidth = $state(0);

  const side = $derived(sideOf(squares));
  const isLarge = $derived(largeText.value && !balls && onmark !== undefined);
  const textOf = ({ free, challenge }: Square): string => (free ? 'Free' : challenge);
  // One string, so that a mark does not measure every square again.
  const allTexts = $derived(squares.map(textOf).join('\n'));
  const texts = $derived(allTexts.split('\n'));
  const tileWidth = $derived((gridWidth + GAP_PX) / side - GAP_PX);
  const tileHeight = $derived((gridHeight + GAP_PX) / side - GAP_PX);
  const edge = $derived(Math.max(3, tileWidth * 0.064));
  const fitted = $derived(
    textFitter({ width: tileWidth - 2 * edge, height: tileHeight - 2 * edge - 2 }, TINIEST_PX)(texts),
  );

  /** Half as large again as the browser's text, unless that would leave a word or two to a line. */
  function readingSize(width: number): number {
    return Math.max(browserTextSize(), Math.min(browserTextSize() * 1.5, width / 11));
  }

  function toggle(place: number): void {
    onmark?.(place, !squares[place]?.marked);
    held = null;
  }
</script>

{#snippet tile(place: number, look: 'text' | 'number' | 'row')}
  {const square = $derived(squares[place])}
  {const text = $derived(texts[place] ?? '')}
  {#if square}
    <Tile
      {square}
      {look}
      label={look === 'number' ? `${place + 1}: ${text}` : text}
      isWinning={winning.includes(place)}
      taps={onmark ? { ontap: () => toggle(place), onhold: () => (held = place) } : null}
    >
      {#if look === 'number'}
        <b>{place + 1}</b>
      {:else if look === 'row'}
        <b class="place" style:width="{NUMBER_COLUMN_PX}px" data-place={place + 1}></b>
        {#if listWidth}<Lines {...wrapText(text, listWidth - ROW_MARGINS_PX, readingSize(listWidth))} />{/if}
      {:else if balls && !square.free}
        <b style:font-size="{Math.min(tileWidth * 0.5, tileHeight * 0.65)}px">{text.split(' ')[1]}</b>
      {:else if gridWidth && fitted[place]}
        <Lines {...fitted[place]} />
      {/if}
    </Tile>
  {/if}
{/snippet}

<div class="board" bind:clientHeight={boardHeight}>
  <div class={['parts', { large: isLarge, low: boardHeight < 22 * browserTextSize() }]}>
    {#if balls}
      <div class="letters" style:font-size="{tileWidth * 0.4}px" aria-hidden="true">
        {#each BALL_COLUMNS as letter (letter)}<b>{letter}</b>{/each}
      </div>
    {/if}
    <div
      class="grid"
      style:--grid-gap="{GAP_PX}px"
      bind:clientWidth={gridWidth}
      bind:clientHeight={gridHeight}
    >
      <Grid label={label ?? 'Your board'} {side}>
        {#snippet square(place)}{@render tile(place, isLarge ? 'number' : 'text')}{/snippet}
      </Grid>
    </div>
    {#if isLarge}
      <ol aria-label="Your challenges" bind:offsetWidth={listWidth}>
        {#each squares, place (place)}<li>{@render tile(place, 'row')}</li>{/each}
      </ol>
    {/if}
  </div>
</div>

{#if held !== null}
  {const place = $derived(held)}
  <Sheet title="Square {place + 1}" onclose={() => (held = null)}>
    <div class="held">
      <p bind:clientWidth={heldWidth}>
        {#if heldWidth}<Lines {...wrapText(texts[place] ?? '', heldWidth, readingSize(heldWidth))} />{/if}
      </p>
    </div>
    <button class="button primary" onclick={() => toggle(place)}>
      {squares[place]?.marked ? 'Unmark' : 'Mark'}
    </button>
  </Sheet>
{/if}

<style>
  .board {
    position: relative;
    height: 100%;
  }

  .parts {
    position: absolute;
    inset: 0;
    display: flex;
    flex-direction: column;
  }

  .grid {
    flex: 1;
    min-height: 0;
  }

  .letters {
    display: flex;
    text-align: center;
  }

  .letters b {
    flex: 1;
  }

  .large {
    gap: var(--space-2);
  }

  .large .grid {
    flex: none;
    align-self: center;
    width: 170px;
    height: 150px;
    font-size: 14px;
  }

  ol {
    display: grid;
    flex: 1;
    grid-auto-rows: max-content;
    grid-template-columns: minmax(0, 1fr);
    gap: 6px;
    min-width: 0;
    padding: var(--space-1);
    overflow-y: auto;
  }

  @media (orientation: landscape) {
    .large {
      flex-direction: row;
    }
  }

  /* With no room for both, the small board scrolls away and leaves it all to the list. */
  @media (orientation: portrait) {
    .large.low {
      overflow-y: auto;
    }

    .low ol {
      flex: none;
      overflow-y: visible;
    }
  }

  .place {
    flex: none;
    font-size: 16px;
    text-align: center;
  }

  .place::before {
    content: attr(data-place);
  }

  .held {
    padding: var(--space-5) var(--space-3);
    border-radius: var(--radius);
    background: var(--tile);
    box-shadow: inset 0 -5px 0 var(--tile-edge);
    color: var(--on-tile);
    text-align: center;
  }
</style>
