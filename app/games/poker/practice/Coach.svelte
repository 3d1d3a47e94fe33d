<!-- @component Stands in for the real deck, and says who won at the showdown. -->
<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import Cards from './Cards.svelte';
  import { bestOf, dealFor, type Kind } from './deals.ts';

  const ON_THE_BOARD: Record<string, number> = { flop: 3, turn: 4, river: 5, showdown: 5 };

  const live = pokerRoom();
  const { phase, handNumber, people, players, pots, isPlain, you } = $derived(live.room);
  const deal = $derived(dealFor(handNumber));
  const held = $derived(deal.holdings.map((holding, index) => ({ ...holding, id: people[index]?.id ?? '' })));
  const isShowdown = $derived(phase === 'showdown');
  const winners = $derived(
    pots.map(({ eligiblePlayerIds }) => bestOf(held.filter(({ id }) => eligiblePlayerIds.includes(id)))),
  );
  const winner = $derived(winners[0]);
  const sideWinner = $derived(winners.find((other) => other !== winner));

  const isFaceUp = (id: string): boolean =>
    id === you.playerId || (isShowdown && pots.some((pot) => pot.eligiblePlayerIds.includes(id)));
  const isOut = (id: string): boolean =>
    !players.some((player) => player.id === id && ['active', 'all-in'].includes(player.status));

  const kindName = (kind: Kind): string =>
    ({
      pair: 'One pair',
      'two-pair': 'Two pair',
      trips: 'Three of a kind',
      straight: 'Straight',
      flush: 'Flush',
      'full-house': 'Full house',
    })[kind];
</script>

{#if isPlain}
  <div class="cards">
    <Cards cards={deal.board} shown={ON_THE_BOARD[phase] ?? 0} label="Pretend cards" />
    {#each held as { id, cards } (id)}
      <div class={{ out: isOut(id) }}>
        <Cards {cards} shown={isFaceUp(id) ? 2 : 0} label={id === you.playerId ? 'Yours' : live.nameOf(id)} />
      </div>
    {/each}
  </div>
{/if}
<p>
  {#if !isPlain}
    Only hold’em has pretend cards. At the showdown, pick any winner.
  {:else if isShowdown && winner}
    {#if winner.id === you.playerId}
      You have the best hand: <b>{kindName(winner.makes)}</b>. Tap your seat, then pay.
    {:else}
      {live.nameOf(winner.id)} has the best hand: <b>{kindName(winner.makes)}</b>. Tap that seat, then pay.
    {/if}
    {#if sideWinner}The side pot goes to {live.nameOf(sideWinner.id)}.{/if}
  {:else if phase in ON_THE_BOARD}
    The table says when to deal, whose turn it is and what it costs.
  {:else}
    In a real game you deal real cards, and the phones keep only the chips.
  {/if}
</p>

<style>
  .cards {
    display: flex;
    flex-wrap: wrap;
    justify-content: center;
    gap: 0 0.7em;
  }

  .out :global(span) {
    visibility: hidden;
  }
</style>
