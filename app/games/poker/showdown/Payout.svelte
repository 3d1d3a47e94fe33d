<!-- @component Every pot, and who would get what from it and why. -->
<script lang="ts">
  import { potName, type Award } from '#shared/games/poker/hand/showdown.ts';
  import { chips, pokerRoom } from '../live.ts';

  const WHY: Record<Award['why'], string> = {
    uncontested: 'Nobody else is in it',
    'best-hand': 'Best hand',
    tie: 'Tie',
    agreed: 'Agreed split',
  };

  const { awards, onsplit }: { awards: Award[]; onsplit: (award: Award) => void } = $props();
  const live = pokerRoom();
  const pots = $derived(live.room.pots);
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section class="card" aria-label="Payout" tabindex="0">
  {#each pots as { id, amount, eligiblePlayerIds } (id)}
    {const award = $derived(awards.find(({ potId }) => potId === id))}
    <div class="pot">
      <p class="row title">
        <span class="grow">{potName(id, pots.length).replace('the ', '')}: {chips(amount)}</span>
        <span class="tag">{award ? WHY[award.why] : `${eligiblePlayerIds.length} can win it`}</span>
      </p>
      {#if award}
        {#each award.winnerPlayerIds as winnerId, index (winnerId)}
          <p class="row">
            <span class="grow one-line">{live.nameOf(winnerId)}</span>
            {#if award.oddChipIds.includes(winnerId)}<span class="hint">odd chip</span>{/if}
            <b>+{chips(award.amounts[index] ?? 0)}</b>
          </p>
        {/each}
        {#if award.winnerPlayerIds.length > 1}
          <button class="button quiet" onclick={() => onsplit(award)}>Split unevenly</button>
        {/if}
      {/if}
    </div>
  {/each}
</section>

<style>
  section {
    padding-block: var(--space-1);
    overflow-y: auto;
  }

  .pot {
    display: grid;
    grid-template-columns: minmax(0, 1fr);
    padding-block: var(--space-2);

    & + & {
      border-top: 1px solid var(--edge);
    }
  }

  .title {
    font-weight: 700;
    flex-wrap: wrap;
  }

  .title .grow {
    flex-basis: auto;

    &::first-letter {
      text-transform: uppercase;
    }
  }

  b {
    color: var(--good);
    font-size: 1.125rem;
  }

  button {
    justify-self: end;
    min-height: 36px;
    padding: 0;
    font-size: var(--text-small);
    text-decoration: underline;
  }
</style>
