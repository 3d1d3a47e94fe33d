<!-- @component One of the night's sheets, fetched when it is opened. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { NightRecord } from '#shared/games/poker/state.ts';
  import { sheetTitle, type SheetName } from './sheet-names.ts';

  /** A sheet takes whichever of these it needs. */
  type Load = () => Promise<{ default: Component<{ night: NightRecord; onsent: () => void }> | Component }>;

  const SHEETS = {
    ledger: () => import('../ledger/Ledger.svelte'),
    entries: () => import('../ledger/Entries.svelte'),
    value: () => import('../ledger/ChipValueForm.svelte'),
    plan: () => import('../tournament/PlanForm.svelte'),
    replan: () => import('../tournament/PlanForm.svelte'),
    clock: () => import('../tournament/Overview.svelte'),
    chop: () => import('../tournament/Chop.svelte'),
    hands: () => import('../results/Hands.svelte'),
    chart: () => import('../results/Chart.svelte'),
    exports: () => import('../results/Exports.svelte'),
    earlier: () => import('../results/EarlierNights.svelte'),
    season: () => import('../season/Season.svelte'),
    again: () => import('../results/SameTable.svelte'),
  } satisfies Record<SheetName, Load>;
</script>

<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { nightSoFar } from './night-so-far.ts';
  import { pokerRoom } from '../live.ts';

  interface Props {
    open: SheetName | null;
    /** The night it is about, if not tonight. */
    earlier?: NightRecord;
    /** The sheet's form has done its job. */
    onsent?: () => void;
  }

  let { open = $bindable(), earlier, onsent }: Props = $props();
  const live = pokerRoom();
  const night = $derived(earlier ?? nightSoFar(live.room));

  function finish(): void {
    open = null;
    onsent?.();
  }
</script>

{#if open}
  {const load: Load = $derived(SHEETS[open])}
  <Sheet title={sheetTitle(open)} onclose={() => (open = null)}>
    <Loaded from={load()}>
      {#snippet children(sheet)}
        <!-- Nothing typed or fetched for one ledger is carried into the next. -->
        {#key night.night}<sheet.default {night} onsent={finish} />{/key}
      {/snippet}
    </Loaded>
  </Sheet>
{/if}
