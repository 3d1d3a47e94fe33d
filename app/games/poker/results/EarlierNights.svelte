<!-- @component The last few nights are in the room's view, and older ones are fetched. -->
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
  let ticks = $state.raw<History[]>([]);
  const records = $derived(
    recordsIn([...ticks.flatMap(({ entries }) => entries), ...pages.entries], 'night'),
  );
  // Format 1 recorded a night without its payments. It is recorded whole as it leaves the view.
  const older = $derived(
    [...new Map(records.map((record) => [record.night, record])).values()]
      .filter((record) => record.night < (earlier[0]?.night ?? 0) && 'payments' in record)
      .sort((a, b) => a.night - b.night),
  );

  async function fetchLatest(): Promise<void> {
    const latest = new History(live, 'night');
    await latest.loadMore(POKER_LIMITS.nightsInView);
    ticks = [latest, ...ticks];
  }
</script>

{#each [...older, ...earlier].toReversed() as night (night.night)}
  <EarlierNight
    {night}
    at={night.closedAt ?? records.find((record) => record.night === night.night)?.at}
    onticked={earlier.includes(night) ? undefined : fetchLatest}
  />
{:else}
  <p>This is the first night at this table.</p>
{/each}
{#if earlier.length >= POKER_LIMITS.nightsInView || earlier.some(({ closedAt }) => closedAt === null)}
  <Earlier {pages} empty={false} />
{/if}
