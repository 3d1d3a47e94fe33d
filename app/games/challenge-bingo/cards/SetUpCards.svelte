<script lang="ts">
  import { untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import Page from '#app/lib/ui/Page.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { freeSquare, PATTERNS, SIDES, type Pattern, type Shape } from '#shared/games/bingo/lines.ts';
  import { PACKS } from '#shared/games/challenge-bingo/packs/index.ts';
  import { encodeList } from '../lists/list-link.ts';
  import { savedLists } from '../lists/saved-lists.ts';
  import { cardsLink } from './link.ts';
  import { lastSetup } from './open-link.ts';
  import { canFill, isBuiltIn, usualShape, type Setup } from './read-link.ts';
  import SeeCard from './SeeCard.svelte';
  import { patternName, titleOf } from './setup.ts';

  const { setup }: { setup: Setup } = $props();
  const { source, shape, pattern } = $derived(setup);

  const keyOf = (each: Setup['source']): string => (typeof each === 'string' ? each : encodeList(each));
  // A list that came by link stays on offer after another is chosen.
  const offered = [
    ...savedLists(),
    ...[...Object.keys(PACKS), 'balls'].filter(isBuiltIn),
    untrack(() => source),
  ];
  const sources = $derived(new Map([...offered, source].map((each) => [keyOf(each), each])));

  $effect(() => {
    lastSetup.value = cardsLink(setup);
  });

  function change(changes: Partial<Setup>): void {
    void goto(cardsLink({ ...setup, ...changes }), { replaceState: true, keepFocus: true, noScroll: true });
  }

  function changeSource(key: string): void {
    const chosen = sources.get(key) ?? source;
    change({ source: chosen, shape: usualShape(chosen) ?? shape });
  }

  function changeSide(side: Shape['side']): void {
    const kept = { ...shape, side };
    change({ shape: canFill(source, kept) ? kept : { side, hasFreeCentre: true } });
  }
</script>

<Page title="Bingo cards">
  <p class="hint">Print them, or play on phones with no signal.</p>
  <div class="choices">
    <label class="field source">
      <span>List</span>
      <select class="input" bind:value={() => keyOf(source), changeSource}>
        {#each sources as [key, each] (key)}
          <option value={key} disabled={!usualShape(each)}>{titleOf(each)}</option>
        {/each}
      </select>
    </label>
    <label class="field">
      <span>Size</span>
      <select class="input" bind:value={() => shape.side, changeSide}>
        {#each SIDES as side (side)}
          <option value={side} disabled={!usualShape(source, [side])}>{side} × {side}</option>
        {/each}
      </select>
    </label>
    <label class="field">
      <span>To win</span>
      <select class="input" bind:value={() => pattern, (chosen: Pattern) => change({ pattern: chosen })}>
        {#each PATTERNS as each (each)}<option value={each}>{patternName(each)}</option>{/each}
      </select>
    </label>
  </div>
  {#if freeSquare( { ...shape, hasFreeCentre: true } ) !== null && canFill( source, { ...shape, hasFreeCentre: false } )}
    <Toggle
      label="Free centre"
      checked={shape.hasFreeCentre}
      onchange={(hasFreeCentre) => change({ shape: { ...shape, hasFreeCentre } })}
    />
  {/if}
  <SeeCard {setup} onseed={(seed) => change({ seed })} />
  <div class="actions">
    <a class="button" href={cardsLink(setup, 'print')}>Print cards</a>
    <a class="button primary" href={cardsLink(setup, 'play')}>Play on phones</a>
  </div>
</Page>

<style>
  .hint {
    margin-top: calc(-1 * var(--space-3));
  }

  .choices,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2) var(--space-3);
  }

  .choices > *,
  .actions > * {
    flex: 1 1 8rem;
  }

  .choices .source {
    flex-basis: 100%;
  }

  .actions {
    position: sticky;
    bottom: 0;
    z-index: 2;
    margin: auto calc(-1 * var(--space-4)) calc(-1 * var(--space-4));
    padding: var(--space-2) var(--space-4) max(var(--space-3), env(safe-area-inset-bottom));
    background: var(--ground);
  }

  .actions a {
    padding-inline: var(--space-2);
    font-size: min(1rem, 22px);
  }
</style>
