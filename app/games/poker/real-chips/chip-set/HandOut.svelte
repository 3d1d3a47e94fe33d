<!-- @component What to take from the case for one buy-in. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { pokerRoom } from '../../live.ts';
  import { chipSet, colourName } from './chip-set.ts';
  import ChipSetSheet from './ChipSetSheet.svelte';
  import Disc from './Disc.svelte';
  import { handOut } from './hand-out.ts';

  const { amount }: { amount: number } = $props();
  const live = pokerRoom();
  const players = $derived(Math.max(1, live.room.players.length));
  const counts = $derived(handOut(chipSet.value, amount, players));
  let isEditing = $state(false);
</script>

<button type="button" class="row" aria-haspopup="dialog" onclick={() => (isEditing = true)}>
  <span class="row grow">
    {#if chipSet.value.length === 0}
      Describe your chip set, to count by colour
    {:else if counts}
      Hand out
      {#each chipSet.value as { colour }, index (colour)}
        {#if counts[index]}
          <span class="pile"><Disc {colour} /> <b>{counts[index]}</b> {colourName(colour)}</span>
        {/if}
      {/each}
    {:else}
      Your chip set cannot make this buy-in for everyone alike
    {/if}
  </span>
  <Icon name="next" />
</button>
{#if isEditing}<ChipSetSheet onclose={() => (isEditing = false)} />{/if}

<style>
  button {
    width: 100%;
    min-height: var(--tap);
    font-size: var(--text-small);
    text-align: start;
  }

  .grow {
    flex-wrap: wrap;
    gap: var(--space-1) var(--space-2);
  }

  .pile {
    white-space: nowrap;
  }
</style>
