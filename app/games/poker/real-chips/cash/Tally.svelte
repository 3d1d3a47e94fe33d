<!-- @component Chips out against chips counted. Everyone sees any difference. -->
<script lang="ts">
  import { differenceOf } from '#shared/games/poker/real-chips/difference.ts';
  import { sumOf } from '#shared/games/poker/sums.ts';
  import { worth } from '../../forms/amounts.ts';
  import { pokerRoom } from '../../live.ts';

  const live = pokerRoom();
  const { ledger, players, settings } = $derived(live.room);
  const shown = (amount: number): string => worth(amount, settings.chipValue);
  const out = $derived(sumOf(ledger, ({ boughtIn }) => boughtIn));
  const difference = $derived(differenceOf(ledger));
  const isCounted = $derived(players.every(({ stack }) => stack === 0));

  const headline = $derived.by(() => {
    if (out === 0) return 'Waiting for the first buy-in';
    if (difference > 0) return `The count is ${shown(difference)} over`;
    if (!isCounted) return `${shown(-difference || 0)} on the table`;
    return difference < 0 ? `The count is ${shown(-difference)} short` : 'The count adds up';
  });
</script>

<header class="centred" aria-live="polite" aria-atomic="true">
  <h2>{headline}</h2>
  <p>Handed out {shown(out)} · Counted {shown(out + difference)}</p>
</header>

<style>
  h2 {
    font-size: var(--tally-size, 1.5rem);
  }

  p {
    color: var(--soft-on-material);
  }
</style>
