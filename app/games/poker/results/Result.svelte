<!-- @component How the night came out. All but its highlights is in the room's view, so it opens with no network. -->
<script lang="ts">
  import Highlights from '#app/lib/finale/Highlights.svelte';
  import Podium from '#app/lib/finale/Podium.svelte';
  import SharePicture from '#app/lib/finale/SharePicture.svelte';
  import Fetching from '#app/lib/room/menu/Fetching.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import { pokerRoom } from '../live.ts';
  import { amountOf, handCount, describeStakes } from '../forms/amounts.ts';
  import { endNight } from '../night/end-night.ts';
  import Payments from '../ledger/Payments.svelte';
  import Standings from '../ledger/Standings.svelte';
  import NightSheet from '../night/NightSheet.svelte';
  import { sheetTitle, type SheetName } from '../night/sheet-names.ts';
  import { nightSoFar } from '../night/night-so-far.ts';
  import { nightFinale } from './night-finale.svelte.ts';
  import { winnersOf } from './summary.ts';
  import Settling from '../season/Settling.svelte';

  const live = pokerRoom();
  const { you, ledger, tournament, settings, handNumber, stage } = $derived(live.room);
  const night = $derived(nightSoFar(live.room));
  const ending = nightFinale(live, () => night);
  const finale = $derived(ending.current);
  const value = $derived(settings.chipValue);
  const runsRoom = $derived(you.isHost && live.health !== 'refused');
  let open = $state<SheetName | null>(null);

  const headline = $derived.by(() => {
    if (tournament?.started === false) return 'The tournament was called off';
    const winners = winnersOf(night, (id) => live.nameOf(id));
    if (winners) return winners;
    const mine = ledger.find(({ playerId }) => playerId === you.playerId);
    if (!mine || live.isLocal) return 'That’s the night';
    const { net, money } = mine;
    if ((money ?? net) === 0) return 'You broke even';
    const amount = amountOf({ amount: Math.abs(net), money: money && Math.abs(money) }, value);
    return (money ?? net) > 0 ? `You won ${amount}` : `You lost ${amount}`;
  });
</script>

{#snippet opener(name: SheetName, label: string = sheetTitle(name))}
  <button class="button" onclick={() => (open = name)}>{label}</button>
{/snippet}

<div class="result card">
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls, so a keyboard must reach it) -->
  <section class="story" aria-labelledby="headline" tabindex="0">
    <header class="centred">
      <h2 id="headline" tabindex="-1" {@attach (heading) => heading.focus()}>{headline}</h2>
      <p class="hint">
        {#if live.room.clubName}<bdi>{live.room.clubName}</bdi> ·{/if}
        {[...(handNumber > 1 ? [handCount(handNumber - 1)] : []), describeStakes(night)].join(' · ')}
      </p>
    </header>
    {#if finale.finishers.length > 0}<div><Podium {finale} /></div>{/if}
    <div>
      <h3>Who pays whom</h3>
      <Payments {night} />
      <Settling {night} />
    </div>
    {#if finale.highlights.length > 0}
      <div><Highlights highlights={finale.highlights} /></div>
    {:else if !ending.isWhole && live.health !== 'live' && finale.finishers.length > 0}
      <div>
        <h3>Highlights</h3>
        <Fetching />
      </div>
    {/if}
    <div>
      <h3>{tournament?.finished ? 'Finishing order' : 'Won and lost'}</h3>
      <Standings {night} />
    </div>
    <div class="more">
      {#if settings.chips === 'virtual'}{@render opener('chart')}{@render opener('hands')}{/if}
      {@render opener('season')}
      {#if runsRoom && !value}{@render opener('value')}{/if}
    </div>
  </section>
  <div class="actions">
    {@render opener('exports', 'Summary')}
    {#if finale.finishers.length > 0}<SharePicture {finale} isMain={!runsRoom} />{/if}
    {#if runsRoom}
      {#if stage !== 'ended'}<SendButton send={() => endNight(live)}>End the night</SendButton>{/if}
      <SteadyButton class="button primary" meaning={stage} onclick={() => (open = 'again')}>
        Same table again
      </SteadyButton>
    {/if}
  </div>
</div>
<NightSheet bind:open />

<style>
  .result {
    display: flex;
    flex: 1;
    flex-direction: column;
    width: min(100% - var(--space-4), 56rem);
    min-height: 14rem;
    margin-inline: auto;
    padding: 0;
  }

  .story {
    display: flex;
    flex: 1;
    flex-wrap: wrap;
    align-content: start;
    gap: var(--space-3) 2rem;
    padding: var(--space-4) var(--space-3) var(--space-2);
    overflow-y: auto;
  }

  .story > * {
    flex: 1 17rem;
    min-width: 0;
  }

  .story > :is(header, .more) {
    flex-basis: 100%;
  }

  /* With very large text the screen scrolls, rather than the buttons squeezing the result out. */
  @media (orientation: portrait) {
    .result {
      min-height: 26rem;
    }
  }

  h2 {
    outline: 0;
    font-size: min(var(--text-title), 11vw);
  }

  .more,
  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);

    & > :global(*) {
      flex: auto;
    }
  }

  .actions {
    padding: var(--space-2) var(--space-3) var(--space-3);
    border-top: 1px solid var(--edge);

    & > :global(.button) {
      padding-inline: var(--space-2);
    }
  }
</style>
