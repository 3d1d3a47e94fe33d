<!-- @component Everything that can be called. Its order is not the seed's, or a card's holder could work it out. -->
<script lang="ts">
  import { secureRandom, shuffled } from '#shared/random.ts';
  import { wrapText } from '../../board/fit-text.ts';
  import Lines from '../../board/Lines.svelte';
  import type { Setup } from '../read-link.ts';
  import { cardsOf, titleOf } from '../setup.ts';
  import { PAGE } from './paper.ts';

  const { setup }: { setup: Setup } = $props();
  const calls = $derived(shuffled(cardsOf(setup).texts, secureRandom));
</script>

<section style:width="{PAGE.width}px">
  <h2>Call sheet: <bdi>{titleOf(setup.source)}</bdi></h2>
  <p>
    Set {setup.seed}. Call these in order, and tick each one. To check a claim, type the card’s number in
    Tableside.
  </p>
  <ol>
    {#each calls as text, index (index)}
      <li>
        <small>{index + 1}</small><i></i><Lines
          {...wrapText(text, 170, setup.source === 'balls' ? 20 : 12)}
        />
      </li>
    {/each}
  </ol>
</section>

<style>
  section {
    margin-inline: auto;
    break-before: page;
    font-size: 12px;
  }

  h2 {
    font-size: 22px;
  }

  p {
    margin-block: 4px 12px;
  }

  ol {
    columns: 3;
    column-gap: 16px;
  }

  li {
    display: flex;
    align-items: center;
    gap: 6px;
    padding-block: 3px;
    border-bottom: 1px solid #bbb;
    break-inside: avoid;
  }

  small {
    flex: none;
    width: 22px;
    font-size: 10px;
    text-align: end;
  }

  i {
    flex: none;
    width: 12px;
    height: 12px;
    border: 1px solid;
  }
</style>
