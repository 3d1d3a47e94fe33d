<!-- @component A tournament with real chips, on a phone: its clock, or its players. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import AddPlayer from '#app/lib/room/people/AddPlayer.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import type { TournamentView } from '#shared/games/poker/views/view.ts';
  import { ordinal } from '../../forms/amounts.ts';
  import { pokerRoom } from '../../live.ts';
  import HandOut from '../chip-set/HandOut.svelte';
  import Frame from '../Frame.svelte';
  import DrawSheet from './DrawSheet.svelte';
  import EntrantRow from './EntrantRow.svelte';
  import { entrantsOf, unevenTables } from './entrants.ts';
  import FullClock from './FullClock.svelte';
  import LevelSound from './LevelSound.svelte';
  import NightSheet from '../../night/NightSheet.svelte';
  import type { SheetName } from '../../night/sheet-names.ts';
  import Mistakes from '../Mistakes.svelte';

  const { tournament }: { tournament: TournamentView } = $props();
  const live = pokerRoom();
  const { you } = $derived(live.room);
  const entrants = $derived(entrantsOf(live.room));
  const left = $derived(entrants.filter(({ isIn }) => isIn).length);
  const me = $derived(live.isLocal ? undefined : entrants.find(({ playerId }) => playerId === you.playerId));
  const uneven = $derived(unevenTables(entrants));
  const action = $derived(tournament.clock.endsAt === null ? 'resume' : 'pause');
  let showsPlayers = $state(untrack(() => you.isHost && !tournament.started));
  let isDrawing = $state(false);
  let open = $state<SheetName | null>(null);

  async function start(): Promise<void> {
    if ((await live.send('owner_start_tournament', {})).success) showsPlayers = false;
  }
</script>

{#snippet actions()}
  <button class="button" onclick={() => (showsPlayers = !showsPlayers)}>
    {showsPlayers ? 'Clock' : 'Players'}
  </button>
  {#if you.runsPlay && !tournament.started}
    <SendButton class="button primary" send={start}>Start</SendButton>
  {:else if you.isHost && left === 1}
    <SendButton class="button primary" send={() => live.send('owner_finish_tournament', {})}>
      Finish
    </SendButton>
  {:else if you.runsPlay}
    <SteadyButton
      class="button primary"
      meaning={action}
      aria-busy={live.isSending('owner_clock')}
      onclick={() => live.isSending('owner_clock') || live.send('owner_clock', { action })}
    >
      {action === 'pause' ? 'Pause' : 'Resume'}
    </SteadyButton>
  {/if}
{/snippet}

<Frame {actions} fills={!showsPlayers}>
  <FullClock {tournament} isBrief={showsPlayers} />
  {#if showsPlayers}
    <div class="card">
      <ul class="list" aria-label="Players">
        {#each entrants as entrant (entrant.playerId)}<EntrantRow {entrant} />{/each}
      </ul>
      {#if !live.room.closed}<AddPlayer addsMany />{/if}
    </div>
    {#if you.runsPlay && left > 1}
      <button class="button" onclick={() => (isDrawing = true)}>
        {tournament.tables ? 'Draw the seats again' : 'Draw the seats'}
      </button>
    {/if}
    {#if you.isHost}<div class="card"><HandOut amount={tournament.startingStack} /></div>{/if}
    <Mistakes />
  {:else if me?.place}
    <p class="centred"><b>You are out in {ordinal(me.place)} place</b></p>
  {:else if me?.chair}
    <p class="centred"><b>You are at table {me.chair.table}, seat {me.chair.seat}</b></p>
  {/if}
  {#if uneven && you.runsPlay}
    <p class="card centred" role="status">
      Table {uneven.shortest} is {uneven.by} players shorter than table {uneven.longest}. Draw the seats again
      to even them out.
    </p>
  {/if}
  <div class="row links">
    <LevelSound {tournament} />
    <button class="button quiet" onclick={() => (open = 'clock')}>Levels and prizes</button>
  </div>
</Frame>
<NightSheet bind:open />
{#if isDrawing}<DrawSheet onclose={() => (isDrawing = false)} />{/if}

<style>
  .links {
    flex-wrap: wrap;
    justify-content: center;

    button {
      font-size: var(--text-small);
      text-decoration: underline;
    }
  }
</style>
