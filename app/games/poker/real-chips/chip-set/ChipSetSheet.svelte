<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { plainCopy } from '#shared/rules/plain-copy.ts';
  import AmountField from '../../forms/AmountField.svelte';
  import { pokerRoom } from '../../live.ts';
  import { chipSet, colourName, PAINTS, usualSet, type ChipColour, type Colour } from './chip-set.ts';
  import Disc from './Disc.svelte';

  const COLOURS = Object.keys(PAINTS) as Colour[];
  const MOST_OF_A_COLOUR = 100_000;

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const start = chipSet.value.length > 0 ? chipSet.value : usualSet(live.room.blinds.smallBlind);
  let rows = $state<{ colour: Colour; value: number | null; count: number | null }[]>(structuredClone(start));
  const spare = $derived(COLOURS.filter((colour) => rows.every((row) => row.colour !== colour)));

  function save(event: SubmitEvent): void {
    event.preventDefault();
    event.stopPropagation();
    // The form cannot be sent while an amount is missing.
    chipSet.value = (plainCopy(rows) as ChipColour[]).sort((a, b) => a.value - b.value);
    onclose();
  }
</script>

<Sheet title="Your chip set" {onclose}>
  <form class="stack" onsubmit={save}>
    <p class="hint">This phone remembers it, to count by colour and to suggest what to hand out.</p>
    {#each rows as row (row)}
      <fieldset class="card" aria-label={colourName(row.colour)}>
        <div class="row">
          <Disc colour={row.colour} />
          <select class="input" aria-label="Colour" bind:value={row.colour}>
            {#each COLOURS.filter((colour) => colour === row.colour || spare.includes(colour)) as colour (colour)}
              <option value={colour}>{colourName(colour)}</option>
            {/each}
          </select>
          <button
            type="button"
            class="button quiet"
            aria-label="Remove this colour"
            onclick={() => (rows = rows.filter((other) => other !== row))}
          >
            <Icon name="close" />
          </button>
        </div>
        <AmountField label="Each is worth" bind:value={row.value} />
        <AmountField label="In the case" decimals={0} max={MOST_OF_A_COLOUR} bind:value={row.count} />
      </fieldset>
    {/each}
    {#each spare.slice(0, 1) as colour (colour)}
      <button type="button" class="button" onclick={() => rows.push({ colour, value: null, count: 50 })}>
        Add a colour
      </button>
    {/each}
    <button class="button primary pinned">Save the chip set</button>
  </form>
</Sheet>

<style>
  fieldset {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(max(7rem, 45%), 1fr));
    gap: var(--space-2);
    padding: var(--space-3);
  }

  .row {
    grid-column: 1 / -1;
  }
</style>
