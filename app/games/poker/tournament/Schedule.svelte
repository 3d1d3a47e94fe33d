<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { levelNumber, type Level } from '#shared/games/poker/tournament/clock.ts';
  import { chips } from '../live.ts';
  import { describeAntes } from '../table/words.ts';

  interface Props {
    levels: Level[];
    /** The index of the level being played. */
    now?: number;
    /** Makes each level a button. */
    onpick?: (index: number) => void;
  }

  const { levels, now, onpick }: Props = $props();
</script>

{#snippet contents(level: Level, index: number)}
  <b class="number">{level.kind === 'blinds' ? levelNumber(levels, index) : ''}</b>
  <span class="grow">
    {#if level.kind === 'blinds'}
      {chips(level.smallBlind, null)} / {chips(level.bigBlind, null)}
      {#each describeAntes(level, null) as ante (ante)}<span class="hint ante">{ante}</span>{/each}
    {:else}
      Break
    {/if}
  </span>
  {#if index === now}<span class="tag">Now</span>{/if}
  <span class="hint">{index === levels.length - 1 ? 'to the end' : `${level.minutes} min`}</span>
{/snippet}

<ol class="card list" aria-label="Schedule">
  {#each levels as level, index (index)}
    <li aria-current={index === now}>
      {#if onpick}
        <button type="button" class="row grow" onclick={() => onpick(index)}>
          {@render contents(level, index)}<Icon name="next" />
        </button>
      {:else}
        <div class="row grow">{@render contents(level, index)}</div>
      {/if}
    </li>
  {/each}
</ol>

<style>
  ol {
    --icon: 16px;
    padding: var(--space-1) var(--space-3);
  }

  .row {
    flex-wrap: wrap;
    align-self: stretch;
    justify-content: end;
    row-gap: 0;
    text-align: start;
  }

  .row > .grow {
    flex-basis: 5em;
  }

  .ante {
    display: block;
  }

  .number {
    min-width: 1.4em;
  }

  [aria-current='true'] {
    font-weight: 700;
  }
</style>
