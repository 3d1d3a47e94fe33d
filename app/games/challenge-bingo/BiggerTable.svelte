<!-- @component Offers the host more seats, once there is nowhere for the next friend to sit. -->
<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { isParty, MOST_AT_A_PARTY, MOST_PLAYERS } from '#shared/games/bingo/seating.ts';
  import { challengeRoom } from './live.ts';

  const live = challengeRoom();
  const { you, status, seated, waiting, openings, tableSize } = $derived(live.room);
  // During a round, a table deals in by itself next time as many as it has room for.
  const isFull = $derived(
    status === 'lobby'
      ? seated.length >= tableSize
      : waiting.length > (isParty(live.room) ? 0 : (openings ?? 0)),
  );
  const fitsATable = $derived(
    status === 'lobby' && tableSize < MOST_PLAYERS && seated.length + waiting.length <= MOST_PLAYERS,
  );
  const size = $derived(fitsATable ? MOST_PLAYERS : MOST_AT_A_PARTY);
</script>

{#if you.isHost && !live.isLocal && !live.isPractice && isFull && tableSize < MOST_AT_A_PARTY}
  <div class="card row">
    <p class="grow">
      {waiting.length > 0
        ? plural(waiting.length, ['# player is waiting for a seat.', '# players are waiting for a seat.'])
        : 'The table is full.'}
    </p>
    <SendButton send={() => live.send('set_table_size', { size })}>Make room for {size}</SendButton>
  </div>
{/if}

<style>
  div {
    flex: none;
    flex-wrap: wrap;
    padding: var(--space-2) var(--space-3);
    font-size: var(--text-small);
  }

  p {
    flex-basis: 6em;
  }
</style>
