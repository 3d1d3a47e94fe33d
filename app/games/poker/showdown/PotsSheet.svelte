<!-- @component Every pot and who can win it. At the showdown, who would get what from it and why. -->
<script lang="ts">
  import { list } from '#app/lib/text/formats.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { Award, Pot } from '#shared/games/poker/hand/showdown.ts';
  import { sumOf } from '#shared/games/poker/sums.ts';
  import { shareName } from '#shared/games/poker/variants/names.ts';
  import { chips, pokerRoom, wholePot } from '../live.ts';
  import { winnersIn } from '../table/prompt.ts';
  import { potHeading } from '../table/words.ts';
  import SplitSheet from './SplitSheet.svelte';
  import type { Winners } from './winners.svelte.ts';

  const WHY: Record<Award['why'], string> = {
    uncontested: 'Nobody else is in it',
    'best-hand': 'Best hand',
    tie: 'Tie',
    agreed: 'Agreed split',
  };

  const { winners, onclose }: { winners: Winners | null; onclose: () => void } = $props();
  const live = pokerRoom();
  const { pots, players } = $derived(live.room);
  const bets = $derived(sumOf(players, ({ bet }) => bet));
  const awardsOf = (pot: Pot): Award[] => winners?.awards.filter(({ potId }) => potId === pot.id) ?? [];
  let splitting = $state.raw<Pot | null>(null);
</script>

<Sheet title="Pot {chips(wholePot(live))}" {onclose}>
  {#each pots as pot, place (pot.id)}
    {const awards = $derived(awardsOf(pot))}
    <section class="card">
      <h3 class="row wraps"><span class="grow">{potHeading(place, pots.length)}</span>{chips(pot.amount)}</h3>
      {#each awards as { share, why, winnerPlayerIds, amounts, oddChipIds }, at (at)}
        <p class="hint">{[...(share ? [live.say(shareName(share))] : []), WHY[why]].join(' · ')}</p>
        {#each winnerPlayerIds as id, index (id)}
          <p class="row wraps">
            <span class="grow">{live.nameOf(id)}</span>
            {#if oddChipIds.includes(id)}<span class="tag">odd chip</span>{/if}
            <b>+{chips(amounts[index] ?? 0)}</b>
          </p>
        {/each}
      {:else}
        <p>{list(pot.eligiblePlayerIds.map((id) => live.nameOf(id)))} can win it.</p>
      {/each}
      {#if winners?.isComplete && winnersIn({ awards }).length > 1}
        <button class="button" onclick={() => (splitting = pot)}>Split unevenly</button>
      {/if}
    </section>
  {/each}
  {#if bets > 0}
    <h3 class="card row wraps"><span class="grow">Bets on the table</span>{chips(bets)}</h3>
  {:else if pots.length === 0}
    <p>The pot is empty.</p>
  {/if}
</Sheet>
{#if splitting && winners}
  {const pot = $derived(splitting)}
  <SplitSheet
    total={pot.amount}
    awards={awardsOf(pot)}
    onagree={(ids, amounts) => {
      winners.agree(pot, ids, amounts);
      onclose();
    }}
    onclose={() => (splitting = null)}
  />
{/if}

<style>
  section {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    gap: var(--space-1);
  }

  b {
    color: var(--good);
    font-size: 1.125rem;
    white-space: nowrap;
  }
</style>
