<!-- @component The room's view has the last few nights, and any that has debts or has just changed. The rest are fetched. -->
<script lang="ts">
  import { History } from '#app/lib/room/state/history.svelte.ts';
  import { recordsIn } from '#shared/games/poker/night/records.ts';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import { pokerRoom } from '../live.ts';
  import Earlier from '../forms/Earlier.svelte';
  import EarlierNight from './EarlierNight.svelte';

  const live = pokerRoom();
  const { earlier } = $derived(live.room);
  const pages = new History(live, 'night');
  const records = $derived(recordsIn(pages.entries, 'night'));
  const oldestRecent = $derived(earlier.at(-POKER_LIMITS.nightsInView)?.night ?? 0);
  // Format 1 recorded a night without its payments. It is recorded whole as it leaves the view.
  const older = $derived(records.filter((record) => record.night < oldestRecent && 'payments' in record));
  const nights = $derived(
    [...new Map([...older, ...earlier].map((one) => [one.night, one])).values()].sort(
      (a, b) => b.night - a.night,
    ),
  );
</script>

{#each nights as night (night.night)}
  <EarlierNight {night} at={night.closedAt ?? records.find((record) => record.night === night.night)?.at} />
{:else}
  <p>This is the first night at this table.</p>
{/each}
{#if earlier.length >= POKER_LIMITS.nightsInView || earlier.some(({ closedAt }) => closedAt === null)}
  <Earlier {pages} empty={false} />
{/if}
