<!-- @component One of the night's sheets, fetched when it is opened. -->
<script lang="ts" module>
  import type { Component } from 'svelte';
  import type { NightRecord } from '#shared/games/poker/state.ts';

  /** A sheet takes whichever of these it needs. */
  type Load = () => Promise<{ default: Component<{ night: NightRecord; onsent: () => void }> | Component }>;

  const SHEETS = {
    'Ledger and settle up': () => import('../ledger/Ledger.svelte'),
    'Every entry': () => import('../ledger/Entries.svelte'),
    'Chip value': () => import('../ledger/ChipValueForm.svelte'),
    'Set up a tournament': () => import('../tournament/PlanForm.svelte'),
    'Edit the tournament': () => import('../tournament/PlanForm.svelte'),
    'Clock and prizes': () => import('../tournament/Overview.svelte'),
    'Agree a chop': () => import('../tournament/Chop.svelte'),
    'Hand history': () => import('../results/Hands.svelte'),
    'Stack chart': () => import('../results/Chart.svelte'),
    'Summary and exports': () => import('../results/Exports.svelte'),
    'Earlier nights': () => import('../results/EarlierNights.svelte'),
    'Same table again': () => import('../results/SameTable.svelte'),
  } satisfies Record<string, Load>;

  export type SheetTitle = keyof typeof SHEETS;
</script>

<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { nightSoFar } from './night-so-far.ts';
  import { pokerRoom } from '../live.ts';

  interface Props {
    open: SheetTitle | null;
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
  <Sheet title={open} onclose={() => (open = null)}>
    <Loaded from={load()}>
      {#snippet children(sheet)}
        <!-- Nothing typed or fetched for one ledger is carried into the next. -->
        {#key night.night}<sheet.default {night} onsent={finish} />{/key}
      {/snippet}
    </Loaded>
  </Sheet>
{/if}
