<!-- @component The whole tournament: its clock, prizes, who is out, and the schedule. -->
<script lang="ts">
  import { readClock } from '#shared/games/poker/tournament/clock.ts';
  import { pokerRoom } from '../live.ts';
  import { inUnit, ordinal, worth } from '../forms/amounts.ts';
  import { sheetOpener } from '../night/open-sheet.ts';
  import Pairs from '../forms/Pairs.svelte';
  import BigClock from './BigClock.svelte';
  import Schedule from './Schedule.svelte';

  const { onsent }: { onsent: () => void } = $props();
  const live = pokerRoom();
  const { you, tournament, settings, handId } = $derived(live.room);
  const open = sheetOpener();
</script>

{#if tournament && !tournament.finished}
  {const { levels, clock, prizes, prizeMoney, prizePool, placings, rebuysOpen, rebuyUntilLevel } =
    $derived(tournament)}
  {const reading = $derived(readClock(levels, clock, live.now))}
  <BigClock {reading} started={tournament.started} />
  <h3>Prize pool {worth(prizePool, settings.chipValue)}</h3>
  <ol class="card list" aria-label="Prizes">
    {#each prizeMoney ?? prizes as prize, index (index)}
      <li><span class="grow">{ordinal(index + 1)}</span><b>{inUnit(prize, settings.chipValue)}</b></li>
    {/each}
  </ol>
  <p class="hint">
    {rebuysOpen ? `Rebuys are open through level ${rebuyUntilLevel}.` : 'No rebuys from here on.'}
  </p>
  {#if placings.length > 0}
    <h3>Finishing order</h3>
    <ol class="card list" aria-label="Finishing order">
      {#each placings as { playerId, place, prize, money } (playerId)}
        <li>
          <b>{ordinal(place)}</b>
          <span class="grow">{live.nameOf(playerId)}</span>
          {#if prize > 0}<b>{inUnit(money ?? prize, settings.chipValue)}</b>{/if}
        </li>
      {/each}
    </ol>
  {/if}
  {#if you.isHost}
    <Pairs>
      <button class="button" onclick={() => open({ name: 'replan', onsent })}>Edit the tournament</button>
      {#if tournament.started}
        <button class="button" disabled={handId !== null} onclick={() => open({ name: 'chop', onsent })}>
          Agree a chop
        </button>
      {/if}
    </Pairs>
  {/if}
  <h3>Schedule</h3>
  <Schedule {levels} now={reading.index} />
{:else}
  <p>The tournament is over.</p>
{/if}

<style>
  .card {
    padding-block: var(--space-1);
  }
</style>
