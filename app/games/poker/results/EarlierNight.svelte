<script lang="ts">
  import type { NightRecord } from '#shared/games/poker/state.ts';
  import { countOf, describeStakes } from '../forms/amounts.ts';
  import Pairs from '../forms/Pairs.svelte';
  import Payments from '../ledger/Payments.svelte';
  import Standings from '../ledger/Standings.svelte';
  import NightSheet, { type SheetTitle } from '../night/NightSheet.svelte';

  const SHEETS = ['Hand history', 'Stack chart', 'Every entry', 'Summary and exports'] as const;
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });

  interface Props {
    night: NightRecord;
    at: number | undefined;
    onticked?: () => void;
  }

  const { night, at, onticked }: Props = $props();
  const id = $props.id();
  let open = $state<SheetTitle | null>(null);
</script>

<section class="card stack" aria-labelledby={id}>
  <header>
    <h3 {id}>{at ? day.format(at) : 'An earlier night'}</h3>
    <p class="hint">{countOf(night.handsPlayed, 'hand')} · {describeStakes(night)}</p>
  </header>
  <Standings {night} />
  <Payments {night} {onticked} />
  <Pairs>
    {#each SHEETS as title (title)}<button class="button" onclick={() => (open = title)}>
        {title}
      </button>{/each}
  </Pairs>
</section>
<NightSheet bind:open earlier={night} />

<style>
  section {
    --gap: var(--space-2);
    padding: var(--space-3);
  }
</style>
