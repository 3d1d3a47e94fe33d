<script lang="ts">
  import { History } from '#app/lib/room/state/history.svelte.ts';
  import { nightsIn } from '#shared/games/poker/bank/records.ts';
  import { pokerRoom } from '../live.ts';
  import Earlier from '../forms/Earlier.svelte';
  import Summary from './Summary.svelte';

  const live = pokerRoom();
  const pages = new History(live, 'night');
  const day = new Intl.DateTimeFormat(undefined, { dateStyle: 'medium', timeStyle: 'short' });
  const nights = $derived(nightsIn(pages.entries).filter(({ night }) => night < live.room.night));
</script>

{#each nights.toReversed() as night (night.eventId)}
  <h3>{day.format(night.at)}</h3>
  <p class="hint">As the night ended. Payments ticked off after that are in the log.</p>
  <Summary {night} />
{/each}
<Earlier {pages} what="the nights" empty={nights.length === 0 && 'This is the first night at this table.'} />
