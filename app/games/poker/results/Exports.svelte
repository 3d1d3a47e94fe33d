<script lang="ts">
  import { untrack } from 'svelte';
  import Fetching from '#app/lib/room/menu/Fetching.svelte';
  import { downloadCsv } from '#app/lib/ui/download.ts';
  import LoadFailed from '#app/lib/ui/LoadFailed.svelte';
  import { isUndecided } from '#shared/games/poker/bank/night.ts';
  import type { NightRecord } from '#shared/games/poker/state.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import Pairs from '../forms/Pairs.svelte';
  import { NightHistory } from '../night/night-history.svelte.ts';
  import Summary from './Summary.svelte';

  const { night }: { night: NightRecord } = $props();
  const live = pokerRoom();
  const nameOf = (id: PlayerId): string => live.person(id)?.name ?? '';
  const figures = $derived(JSON.stringify([night.handsPlayed, night.ledger, night.payments]));

  // Fetched ahead, because a phone opens its share sheet only during the tap.
  async function fetchAll(): Promise<Record<'ledger' | 'hands', string>> {
    const [csv, entries, hands] = await Promise.all([
      import('./spreadsheets.ts'),
      new NightHistory(live, 'ledger', night.night).loadAll(),
      new NightHistory(live, 'hand', night.night).loadAll(),
    ]);
    return {
      ledger: csv.ledgerCsv(night, entries, nameOf),
      hands: csv.handsCsv(night, hands, nameOf, (fact) => live.say(fact)),
    };
  }

  function save(what: string, text: string): void {
    void downloadCsv(`poker-${live.room.id}-${what}.csv`, text);
  }
</script>

{#snippet spreadsheets()}
  {#key figures}
    {#await untrack(fetchAll)}
      <Fetching />
    {:then { ledger, hands }}
      <Pairs>
        <button class="button" onclick={() => save('ledger', ledger)}> Ledger as CSV </button>
        <button class="button" onclick={() => save('hands', hands)}> Hands as CSV </button>
      </Pairs>
    {:catch}
      <LoadFailed />
    {/await}
  {/key}
{/snippet}

{#if isUndecided(night)}
  <p>There will be a summary when the tournament is over.</p>
  {@render spreadsheets()}
{:else}
  <Summary {night} children={spreadsheets} />
{/if}
