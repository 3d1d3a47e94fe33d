<!-- @component Pages of cards, in black on white and with no backgrounds, which printers leave out. -->
<script lang="ts">
  import { BALL_COLUMNS } from '#shared/games/challenge-bingo/cards.ts';
  import { textFitter, wrapText } from '../../board/fit-text.ts';
  import Lines from '../../board/Lines.svelte';
  import type { Setup } from '../read-link.ts';
  import { cardsOf, patternName, squaresOn, titleOf } from '../setup.ts';
  import { cardSize, CUT_GAP, PAGE, type PerPage } from './paper.ts';

  const { setup, pages, perPage }: { setup: Setup; pages: number[][]; perPage: PerPage } = $props();

  /** Paper cannot be pressed to read the rest, so a long challenge gets small type rather than an ellipsis. */
  const TINIEST_PX = 5;
  const FOOT_PX = 24;

  const cards = $derived(cardsOf(setup));
  const side = $derived(setup.shape.side);
  const isBalls = $derived(setup.source === 'balls');
  const { width, height, band } = $derived(cardSize(perPage));
  const cell = $derived({ width: width / side, height: (height - band - FOOT_PX) / side });
  const edges = $derived(4 + cell.width * 0.08);
  const fit = $derived(textFitter({ width: cell.width - edges, height: cell.height - edges }, TINIEST_PX));
  const title = $derived(titleOf(setup.source));
  const titleSize = $derived(band * (wrapText(title, width, band * 0.6).lines.length > 1 ? 0.3 : 0.6));
</script>

{#each pages as numbers (numbers[0])}
  <div class="page" style:width="{PAGE.width}px" style:gap="{CUT_GAP}px">
    {#each numbers as number (number)}
      {const texts = $derived(squaresOn(cards, number).map(({ challenge }) => challenge))}
      <article style:width="{width}px" style:height="{height}px" style:--side={side}>
        <header style:height="{band}px" style:font-size="{band * 0.75}px">
          {#if isBalls}
            {#each BALL_COLUMNS as letter (letter)}<b>{letter}</b>{/each}
          {:else}
            <Lines {...wrapText(title, width, titleSize)} />
          {/if}
        </header>
        <div class="squares" style:font-size="{Math.min(cell.width * 0.45, cell.height * 0.55)}px">
          {#each fit(texts) as fitted, place (place)}
            {const ball = $derived(isBalls && cards.texts.includes(texts[place] ?? ''))}
            <div>
              {#if ball}<b>{texts[place]?.split(' ')[1]}</b>{:else}<Lines {...fitted} />{/if}
            </div>
          {/each}
        </div>
        <footer style:height="{FOOT_PX}px">
          <b>Card {number}</b>
          <span>To win: {patternName(setup.pattern)}</span>
          <span>Set {setup.seed}</span>
        </footer>
      </article>
    {/each}
  </div>
{/each}

<style>
  .page {
    display: flex;
    flex-wrap: wrap;
    margin-inline: auto;
    break-inside: avoid;
  }

  .page + .page {
    break-before: page;
  }

  article {
    display: flex;
    flex-direction: column;
    text-align: center;
  }

  header {
    display: flex;
    align-items: center;
    justify-content: space-around;
    line-height: 1;
  }

  header b {
    flex: 1;
  }

  .squares {
    display: grid;
    flex: 1;
    grid-template: repeat(var(--side), minmax(0, 1fr)) / repeat(var(--side), minmax(0, 1fr));
    min-height: 0;
    border: solid;
    border-width: 2px 1px 1px 2px;
  }

  .squares div {
    display: flex;
    align-items: center;
    justify-content: center;
    border: solid;
    border-width: 0 1px 1px 0;
  }

  footer {
    display: flex;
    align-items: flex-end;
    justify-content: space-between;
    font-size: 12px;
    line-height: 20px;
  }

  footer b {
    font-size: 16px;
  }
</style>
