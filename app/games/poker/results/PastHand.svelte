<script lang="ts">
  import { timeOfDay } from '#app/lib/time-of-day.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { moveFact } from '#shared/games/poker/hand/move-fact.ts';
  import { gameTitle, streetName } from '#shared/games/poker/variants/names.ts';
  import { walkWinner, type HandRecord } from '#shared/games/poker/night/records.ts';
  import { winningsOf } from '#shared/games/poker/hand/showdown.ts';
  import { chips, pokerRoom } from '../live.ts';
  import { signed } from '../forms/amounts.ts';
  import { describeBlinds } from '../table/words.ts';
  import type { Currency } from '#shared/currency.ts';
  import { inStakes } from '#shared/games/poker/bank/stakes.ts';

  interface Props {
    hand: HandRecord & { at: number };
    /** That night's currency, if its stakes were in money. */
    unit: Currency | null;
    isCorrected: boolean;
    oncorrect?: () => void;
  }

  const { hand, unit, isCorrected, oncorrect }: Props = $props();
  const live = pokerRoom();
  let open = $state(false);

  const walker = $derived(walkWinner(hand));
  const outcome = $derived(
    walker
      ? `Everyone folded to ${live.nameOf(walker)}`
      : [...new Set(hand.awards.flatMap(({ winnerPlayerIds }) => winnerPlayerIds))]
          .map((id) => `${live.nameOf(id)} won ${chips(winningsOf(hand.awards, id), unit)}`)
          .join(', ') || (hand.reason === 'owner_cancelled' ? 'Cancelled' : 'Nothing was left in the pot'),
  );
  const streets = $derived([...new Set(hand.moves.map(({ street }) => street))]);
</script>

<details class="grow" bind:open>
  <summary class="row">
    <span class="grow">
      <span class="hint">
        Hand {chips(hand.number, null)} · {timeOfDay.format(hand.at)}
        {#if isCorrected}<span class="tag">Corrected</span>{/if}
      </span>
      <b>{outcome}</b>
    </span>
    <Icon name={open ? 'up' : 'down'} />
  </summary>
  {#if open}
    <div class="stack">
      {#if oncorrect}<button class="button" onclick={oncorrect}>Correct the winner</button>{/if}
      {#if hand.game}<p>{live.say(gameTitle(hand.game))}</p>{/if}
      {#if hand.bigBlind > 0}<p>Blinds {describeBlinds(hand, unit)}.</p>{:else if hand.ante > 0}<p>
          Ante {chips(hand.ante, unit)}.
        </p>{/if}
      {#each streets as street (street)}
        <div>
          <b class="street">{live.say(streetName(street))}</b>
          {#each hand.moves.filter((move) => move.street === street) as move (move)}
            <p>{live.say(inStakes(unit, moveFact(move)))}</p>
          {/each}
        </div>
      {/each}
      <ul>
        <li><b>Stacks afterwards</b></li>
        {#each hand.players as { playerId, seatNumber, before, after } (playerId)}
          <li class="row wraps">
            <span class="grow">{live.nameOf(playerId)}</span>
            {#if seatNumber === hand.dealerButtonSeat}<span class="tag">Button</span>{/if}
            <span class="change">{chips(after, unit)} <b>({signed(after - before, unit)})</b></span>
          </li>
        {/each}
      </ul>
    </div>
  {/if}
</details>

<style>
  summary {
    min-height: var(--tap);
    cursor: pointer;
  }

  .hint {
    display: block;
  }

  .stack {
    --gap: var(--space-2);
    padding-block: var(--space-2);
    font-size: var(--text-small);
  }

  .street {
    text-transform: capitalize;
  }

  .change {
    text-align: end;
  }
</style>
