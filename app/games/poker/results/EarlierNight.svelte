<script lang="ts">
  import { locale } from '#app/lib/text/formats.ts';
  import type { NightRecord } from '#shared/games/poker/state.ts';
  import { handCount, describeStakes } from '../forms/amounts.ts';
  import Pairs from '../forms/Pairs.svelte';
  import Payments from '../ledger/Payments.svelte';
  import Standings from '../ledger/Standings.svelte';
  import { sheetOpener } from '../night/open-sheet.ts';
  import { sheetTitle } from '../night/sheet-names.ts';

  const day = new Intl.DateTimeFormat(locale, { dateStyle: 'medium', timeStyle: 'short' });

  interface Props {
    night: NightRecord;
    at: number | undefined;
  }

  const { night, at }: Props = $props();
  const id = $props.id();
  const hasHands = $derived(night.handsPlayed > 0);
  const sheets = $derived([
    ...(hasHands ? (['hands', 'chart'] as const) : []),
    'entries',
    'exports',
  ] as const);
  const open = sheetOpener();
</script>

<section class="card stack" aria-labelledby={id}>
  <header>
    <h3 {id}>{at ? day.format(at) : 'An earlier night'}</h3>
    <p class="hint">
      {[...(hasHands ? [handCount(night.handsPlayed)] : []), describeStakes(night)].join(' · ')}
    </p>
  </header>
  <Standings {night} />
  <Payments {night} />
  <Pairs>
    {#each sheets as name (name)}<button class="button" onclick={() => open({ name, earlier: () => night })}>
        {sheetTitle(name)}
      </button>{/each}
  </Pairs>
</section>

<style>
  section {
    --gap: var(--space-2);
    padding: var(--space-3);
  }
</style>
