<script lang="ts">
  import { someNames } from '../../bingo/headline.ts';
  import { challengeRoom } from '../live.ts';
  import { cardName, prizeName } from '../prizes.ts';

  const live = challengeRoom();
  // The prize just won has the headline.
  const earlier = $derived(live.room.prizes?.slice(0, live.room.result ? -1 : undefined) ?? []);

  // French puts a space before it.
  const withColon = (prize: string): string => /* @wc-include */ `${prize}:`;
</script>

{#if earlier.length > 0}
  <ol aria-label="Prizes so far">
    {#each earlier as { pattern, place, winnerIds, cards, count } (`${pattern}:${place}`)}
      <li>
        🏆 {withColon(prizeName(live, pattern, place))}
        <b>{someNames([...winnerIds.map((id) => live.nameOf(id)), ...cards.map(cardName)], count)}</b>
      </li>
    {/each}
  </ol>
{/if}

<style>
  ol {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0.1em 1.2em;
  }
</style>
