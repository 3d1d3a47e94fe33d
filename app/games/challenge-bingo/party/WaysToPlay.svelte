<script lang="ts">
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { PATTERNS, SIDES, squaresToFill, type Pattern, type Side } from '#shared/games/bingo/lines.ts';
  import { shapeOf, type Ways } from '#shared/games/challenge-bingo/ways.ts';
  import { challengeRoom, waysIn } from '../live.ts';
  import { prizeName } from '../prizes.ts';
  import PaperSetup from './PaperSetup.svelte';

  const TIMER_SECONDS = [5, 10, 20, 30, 60];

  const live = challengeRoom();
  const { pack, ownListLength, you } = $derived(live.room);
  const unsent = $derived(live.sending('set_ways').map(({ payload }) => payload));
  const ways: Ways = $derived(Object.assign({}, waysIn(live), ...unsent));
  const isPlaying = $derived(
    live.sending('set_playing').at(-1)?.payload.playing ?? !you.seats[you.playerId ?? '']?.sitsOut,
  );
  const seconds = $derived([...new Set([...TIMER_SECONDS, ways.secondsPerCall])].sort((a, b) => a - b));

  function set(changes: Partial<Ways>): void {
    void live.send('set_ways', changes);
  }

  function fills(side: Side, freeCentre: boolean): boolean {
    const needed = squaresToFill(shapeOf({ ...ways, side, freeCentre }));
    return ways.balls || pack !== 'own' || ownListLength >= needed;
  }

  function setSide(side: Side): void {
    set({ side, freeCentre: ways.freeCentre || !fills(side, false) });
  }

  function setCaller(choice: string): void {
    if (choice === 'none' || choice === 'host') set({ caller: choice });
    else set({ caller: 'timer', secondsPerCall: Number(choice) });
  }
</script>

<div class="card list">
  <Toggle
    label="75 balls"
    hint="Classic bingo numbers, in place of challenges"
    checked={ways.balls}
    onchange={(balls) => set({ balls })}
  />
  <label>
    <b class="grow">Board</b>
    <select
      class="input"
      disabled={ways.balls}
      value={ways.side}
      onchange={({ currentTarget }) => setSide(Number(currentTarget.value) as Side)}
    >
      {#each SIDES as side (side)}
        <option value={side} disabled={!fills(side, true)}>{side}×{side}</option>
      {/each}
    </select>
  </label>
  {#if ways.side !== 4}
    <Toggle label="Free centre" checked={ways.freeCentre} onchange={(freeCentre) => set({ freeCentre })} />
  {/if}
  <label>
    <b class="grow">Win with</b>
    <select
      class="input"
      value={ways.pattern}
      onchange={({ currentTarget }) => set({ pattern: currentTarget.value as Pattern })}
    >
      {#each PATTERNS as pattern (pattern)}<option value={pattern}>{prizeName(live, pattern)}</option>{/each}
    </select>
  </label>
  <label>
    <b class="grow">Caller</b>
    <select
      class="input"
      value={ways.caller === 'timer' ? String(ways.secondsPerCall) : ways.caller}
      onchange={({ currentTarget }) => setCaller(currentTarget.value)}
    >
      <option value="none" disabled={ways.balls}>No caller</option>
      <option value="host">The host</option>
      {#each seconds as every (every)}<option value={String(every)}>Every {every} seconds</option>{/each}
    </select>
  </label>
  <Toggle
    label="I am playing too"
    checked={isPlaying}
    onchange={(playing) => live.send('set_playing', { playing })}
  />
</div>
<PaperSetup />

<style>
  .card {
    padding-block: var(--space-1);
  }

  label {
    flex-wrap: wrap;
  }

  b {
    flex-basis: 3.5em;
  }

  select {
    width: auto;
  }
</style>
