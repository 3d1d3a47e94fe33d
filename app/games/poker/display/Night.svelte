<!-- @component A finished night on a TV: its podium and highlights, beside the money. -->
<script lang="ts">
  import Highlights from '#app/lib/finale/Highlights.svelte';
  import Podium from '#app/lib/finale/Podium.svelte';
  import Fit from '#app/lib/room/display/Fit.svelte';
  import Headline from '#app/lib/room/display/Headline.svelte';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import { plural } from '#app/lib/text/formats.ts';
  import { isUndecided } from '#shared/games/poker/bank/night.ts';
  import { amountOf, describeStakes, handCount, signed } from '../forms/amounts.ts';
  import { standingsOf } from '../ledger/standings.ts';
  import { pokerRoom } from '../live.ts';
  import { nightSoFar } from '../night/night-so-far.ts';
  import { nightFinale } from '../results/night-finale.svelte.ts';
  import { winnersOf } from '../results/summary.ts';

  /** A full table's worth. More could not be read from a sofa. */
  const ROWS = 10;

  const live = pokerRoom();
  const show = theShow();
  const { tournament, clubName } = $derived(live.room);
  const night = $derived(nightSoFar(live.room));
  const ending = nightFinale(live, () => night);
  const headline = $derived.by(() => {
    if (tournament?.started === false) return 'The tournament was called off';
    return winnersOf(night, (id) => show.nameOf(id)) ?? 'That’s the night';
  });
  const payments = $derived(
    night.settlement.map((owed) => [
      `${show.nameOf(owed.from)} pays ${show.nameOf(owed.to)}`,
      amountOf(owed, night.chipValue),
    ]),
  );
  const standings = $derived(
    standingsOf(night).map(({ line, net }) => [show.nameOf(line.playerId), signed(net, night.chipValue)]),
  );
</script>

{#snippet list(title: string, rows: string[][])}
  <h3>{title}</h3>
  <ul>
    {#each rows.slice(0, ROWS) as [who, amount], row (row)}<li><span>{who}</span> <b>{amount}</b></li>{/each}
  </ul>
  {#if rows.length > ROWS}
    <p>{plural(rows.length - ROWS, ['# more is on the phones.', '# more are on the phones.'])}</p>
  {/if}
{/snippet}

<Headline text={headline}>
  {#if clubName}<bdi>{clubName}</bdi> ·{/if}
  {[...(night.handsPlayed > 0 ? [handCount(night.handsPlayed)] : []), describeStakes(night)].join(' · ')}
</Headline>
<div class="night">
  {#if ending.current.finishers.length > 0}
    <section class="honours">
      <Podium finale={ending.current} />
      {#if ending.current.highlights.length > 0}
        <Fit mostRem={1.3}><Highlights highlights={ending.current.highlights} /></Fit>
      {/if}
    </section>
  {/if}
  <section class="card">
    <Fit mostRem={1.5}>
      <div class="money">
        <div>
          {@render list('Who pays whom', payments)}
          {#if payments.length === 0 && !isUndecided(night)}<p>All square. Nobody owes anything.</p>{/if}
        </div>
        <div>{@render list(tournament?.finished ? 'Finishing order' : 'Won and lost', standings)}</div>
      </div>
    </Fit>
  </section>
</div>

<style>
  .night,
  section {
    display: flex;
    flex: 1;
    gap: 0.6rem 1rem;
    min-width: 0;
  }

  .honours {
    flex: 0 0 43%;
    flex-direction: column;
    justify-content: center;
    font-size: 1.2rem;
  }

  .card {
    padding: 0.6rem 1rem;
  }

  .money {
    display: flex;
    flex-wrap: wrap;
    gap: 0.6em 1.6em;

    div {
      flex: auto;
    }
  }

  h3 {
    border-bottom: 1px solid var(--edge);
    color: var(--soft-ink);
    font-size: 1em;
  }

  li {
    display: flex;
    justify-content: space-between;
    gap: 0.8em;
    white-space: nowrap;
  }

  p {
    color: var(--soft-ink);
  }

  @media (orientation: portrait) {
    .night {
      flex-direction: column;
    }

    .honours {
      flex-basis: 52%;
    }
  }
</style>
