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
  import { provideSheetOpener, type OpenSheet } from './open-sheet.ts';
  import { pokerRoom } from '../live.ts';

  interface Props {
    open: SheetName | null;
    /** The sheet's form has done its job. */
    onsent?: () => void;
  }

  let { open = $bindable(), onsent }: Props = $props();
  const live = pokerRoom();
  let above = $state.raw<OpenSheet[]>([]);
  const first = $derived(open && { name: open, onsent: () => onsent?.() });
  const stack: OpenSheet[] = $derived(first ? [first, ...above] : []);

  provideSheetOpener((sheet) => (above = [...above.filter(({ name }) => name !== sheet.name), sheet]));

  function close(depth: number): void {
    above = above.slice(0, Math.max(0, depth - 1));
    if (depth === 0) open = null;
  }

  function finish(depth: number): void {
    const done = stack[depth]?.onsent;
    close(depth);
    done?.();
  }
</script>

{#each stack as { name, earlier }, depth (name)}
  {const load: Load = $derived(SHEETS[name])}
  {const night = $derived(earlier?.() ?? nightSoFar(live.room))}
  <Sheet title={sheetTitle(name)} onclose={() => close(depth)}>
    <Loaded from={load()}>
      {#snippet children(sheet)}
        <!-- Nothing typed or fetched for one ledger is carried into the next. -->
        {#key night.night}<sheet.default {night} onsent={() => finish(depth)} />{/key}
      {/snippet}
    </Loaded>
  </Sheet>
{/each}
