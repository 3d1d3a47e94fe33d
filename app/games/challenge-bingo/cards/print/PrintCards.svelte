<script lang="ts">
  import { flushSync } from 'svelte';
  import { number, plural } from '#app/lib/text/formats.ts';
  import Page from '#app/lib/ui/Page.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { cardsLink } from '../link.ts';
  import type { Setup } from '../read-link.ts';
  import { cardsOf, isBetween } from '../setup.ts';
  import CallSheet from './CallSheet.svelte';
  import CardPages from './CardPages.svelte';
  import { MOST_AT_ONCE, PAGE, pagesOf, PER_PAGE, type PerPage } from './paper.ts';

  const PREVIEW_MARGIN_PX = 40;

  const { setup, isFromRoom }: { setup: Setup; isFromRoom: boolean } = $props();
  let count = $state<number | null>(20);
  let first = $state<number | null>(1);
  let perPage = $state<PerPage>(2);
  let hasCallSheet = $state(true);
  let previewWidth = $state(0);

  const last = $derived(cardsOf(setup).count);
  const { pages = [], problem } = $derived.by(() => {
    if (!isBetween(count, 1, MOST_AT_ONCE)) {
      return {
        problem: `Print 1 to ${number(MOST_AT_ONCE)} cards at a time. For more, print again from the next number.`,
      };
    }
    if (!isBetween(first, 1, last - count + 1)) {
      return { problem: `These cards are numbered from 1 to ${number(last)}.` };
    }
    return { pages: pagesOf(first, count, perPage) };
  });

  // Hundreds of cards are drawn only for printing, and not again at each digit that is typed.
  let printed = $state.raw<number[][]>();

  function drawPages(): void {
    printed = pages;
    flushSync();
  }

  function print(): void {
    drawPages();
    window.print();
  }
</script>

<svelte:window onbeforeprint={drawPages} />

<div class="screen">
  <Page title="Print cards">
    <div class="fields">
      <label class="field">
        Cards
        <input class="input" type="number" inputmode="numeric" min="1" bind:value={count} />
      </label>
      <label class="field">
        <span>On a page</span>
        <select class="input" bind:value={perPage}>
          {#each PER_PAGE as each (each)}<option value={each}>{each}</option>{/each}
        </select>
      </label>
      <label class="field">
        First card
        <input class="input" type="number" inputmode="numeric" min="1" bind:value={first} />
      </label>
    </div>
    <Toggle label="Call sheet" checked={hasCallSheet} onchange={(checked) => (hasCallSheet = checked)} />
    {#if problem}
      <p class="error grow" role="alert">{problem}</p>
    {:else}
      <figure class="grow centred">
        <div class="preview paper" role="img" aria-label="The first page" bind:clientWidth={previewWidth}>
          <div
            style:padding="{PREVIEW_MARGIN_PX}px"
            style:transform="scale({previewWidth / (PAGE.width + 2 * PREVIEW_MARGIN_PX)})"
          >
            <CardPages {setup} pages={pages.slice(0, 1)} {perPage} />
          </div>
        </div>
        <figcaption class="hint">
          {plural(pages.length, ['# page of cards, on A4 or Letter', '# pages of cards, on A4 or Letter'])}
        </figcaption>
      </figure>
    {/if}
    <div class="row">
      <!-- Cards that were changed here would not match the room's. -->
      {#if isFromRoom}
        <button class="button" onclick={() => history.back()}>Back to the game</button>
      {:else}
        <a class="button" href={cardsLink(setup)}>Change cards</a>
      {/if}
      <button class="button primary grow" disabled={pages.length === 0} onclick={print}>Print</button>
    </div>
  </Page>
</div>

{#if printed === pages}
  <div class="printed paper">
    <CardPages {setup} {pages} {perPage} />
    {#if hasCallSheet && !problem}<CallSheet {setup} />{/if}
  </div>
{/if}

<style>
  .fields {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(5.5rem, 1fr));
    align-items: end;
    gap: var(--space-2);
  }

  .row {
    flex-wrap: wrap;
  }

  .row button {
    min-width: 6em;
  }

  .paper {
    background: #fff;
    color: #000;
  }

  .preview {
    position: relative;
    width: min(100%, 27dvh);
    aspect-ratio: 780 / 1020;
    margin: 0 auto var(--space-2);
    overflow: hidden;
    box-shadow: var(--shadow);
  }

  .preview div {
    position: absolute;
    transform-origin: 0 0;
  }

  .printed {
    display: none;
  }

  @media print {
    .screen {
      display: none;
    }

    .printed {
      display: block;
    }
  }
</style>
