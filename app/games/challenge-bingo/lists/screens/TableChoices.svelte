<!-- @component How a table was read, with every other way one tap off. -->
<script lang="ts">
  import { number } from '#app/lib/text/formats.ts';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { shortened } from '../reader/preview.ts';
  import type { Column, Layout } from '../reader/read-table.ts';

  interface Props {
    table: Layout & { columns: Column[] };
    onchoose: (choice: Partial<Layout>) => void;
  }

  const { table, onchoose }: Props = $props();
  const name = $props.id();
</script>

{#snippet choice(column: Layout['column'], label: string, example: string)}
  <label class="row">
    <input type="radio" {name} checked={table.column === column} onchange={() => onchoose({ column })} />
    <span class="grow">
      <b dir="auto">{shortened(label, 60)}</b>
      <span class="hint one-line" dir="auto">{shortened(example, 60)}</span>
    </span>
  </label>
{/snippet}

<div class="card">
  <fieldset>
    <legend>Take the challenges from</legend>
    <div class="columns">
      {#each table.columns as { index, heading, example } (index)}
        {@render choice(index, heading || `Column ${number(index + 1)}`, example)}
      {/each}
    </div>
    {#if table.columns.length > 1}
      {@render choice('all', 'Every cell', 'For a grid')}
      {@render choice('lines', 'Whole lines', 'It is not a table')}
    {/if}
  </fieldset>
  <Toggle
    label="First row is a header"
    checked={table.hasHeader}
    onchange={(hasHeader) => onchoose({ hasHeader })}
  />
</div>

<style>
  .card {
    padding-block: var(--space-3) var(--space-1);
  }

  fieldset {
    border-bottom: 1px solid var(--edge);
  }

  .columns {
    max-height: 16.5rem;
    overflow-y: auto;
  }

  label {
    gap: var(--space-3);
    min-height: var(--tap);
  }

  .grow > * {
    display: block;
  }
</style>
