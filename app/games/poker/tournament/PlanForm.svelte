<!-- @component Players, stack and hours in; a blind schedule out, which can then be edited level by level. -->
<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { levelNumber, readClock, type Level } from '#shared/games/poker/tournament/clock.ts';
  import { toMoney } from '#shared/games/poker/bank/money.ts';
  import { numberAfterEdit, placeAfterEdit } from '#shared/games/poker/tournament/edited-schedule.ts';
  import { blindSchedule } from '#shared/games/poker/tournament/schedule.ts';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import type { Answer } from '#shared/protocol/messages.ts';
  import { pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { purchase } from '../forms/amounts.ts';
  import { chipValueOf, NO_PRICE, type Price } from '../ledger/price.ts';
  import PriceFields from '../ledger/PriceFields.svelte';
  import SendForm from '../forms/SendForm.svelte';
  import Pairs from '../forms/Pairs.svelte';
  import { chipSet } from '../real-chips/chip-set/chip-set.ts';
  import LevelSheet from './LevelSheet.svelte';
  import PayoutFields from './PayoutFields.svelte';
  import Schedule from './Schedule.svelte';

  const HOURS = [0.5, 1, 1.5, 2, 2.5, 3, 3.5, 4, 5, 6, 8, 10, 12];
  const USUAL_PLAYERS = 6;

  const { onsent }: { onsent: () => void } = $props();
  const live = pokerRoom();
  const id = $props.id();
  const { tournament: saved, settings, usualBuyIn, seated } = live.room;
  const value = settings.chipValue;
  const isReal = settings.chips === 'real';
  const mostPlayers = isReal ? POKER_LIMITS.playersWithRealChips : POKER_LIMITS.seats;
  const tournament = $derived(live.room.tournament);

  let players = $state<number | null>(seated.length > 1 ? seated.length : USUAL_PLAYERS);
  let stack = $state<number | null>(usualBuyIn);
  let hours = $state(3);
  let antes = $state(true);
  let price = $state.raw<Price>(value ? { ...value, money: toMoney(usualBuyIn, value) } : NO_PRICE);
  let rebuyUntilLevel = $state(saved?.rebuyUntilLevel ?? 0);
  let payouts = $state.raw(saved?.payouts ?? null);
  /** Once edited, the schedule no longer follows the answers above it. */
  let edited = $state.raw<Level[] | null>(saved?.levels ?? null);
  let editing = $state<number | null>(null);

  const wish = $derived({
    players: players ?? USUAL_PLAYERS,
    startingStack: stack ?? usualBuyIn,
    hours,
    antes,
    smallestChip: isReal ? chipSet.value[0]?.value : 1,
  });
  const levels = $derived(edited ?? blindSchedule(wish));
  const lastLevel = $derived(Math.max(rebuyUntilLevel, levelNumber(levels, levels.length)));
  const playing = $derived.by(() => {
    if (!tournament?.started) return undefined;
    const { index } = readClock(tournament.levels, tournament.clock, live.now);
    return placeAfterEdit(tournament.levels, index, levels);
  });

  function edit(next: Level[]): void {
    rebuyUntilLevel = numberAfterEdit(levels, rebuyUntilLevel, next);
    edited = next;
  }

  function send(): Promise<Answer> {
    const plan = { startingStack: wish.startingStack, levels, rebuyUntilLevel, payouts };
    const entry = tournament?.started ? undefined : chipValueOf(stack, price);
    return live.send('owner_set_tournament', { ...plan, entry }, { quiet: true });
  }

  async function cancel(): Promise<void> {
    const detail = `Everyone starts again with ${purchase(settings.buyIn, saved?.cashValue ?? null)}.`;
    if (!(await confirm({ title: 'Play a cash game?', detail, action: 'Make it a cash game' }))) return;
    if ((await live.send('owner_cancel_tournament', {})).success) onsent();
  }
</script>

<SendForm action={saved ? 'Save the tournament' : 'Make it a tournament'} {send} {onsent}>
  <Pairs>
    {#if !tournament?.started}<AmountField decimals={0} label="Starting stack" bind:value={stack} />{/if}
    {#if !edited}
      <AmountField
        decimals={0}
        label="Players"
        min={2}
        max={mostPlayers}
        hint={isReal ? undefined : `More than ${mostPlayers} need real chips.`}
        bind:value={players}
      />
      <div class="field">
        <label for="{id}-hours">Length</label>
        <select id="{id}-hours" class="input" bind:value={hours}>
          {#each HOURS as count (count)}<option value={count}>
              {plural(count, ['# hour', '# hours'])}
            </option>{/each}
        </select>
      </div>
    {/if}
    <div class="field">
      <label for="{id}-rebuys">{isReal ? 'Rebuys, add-on' : 'Rebuys'}</label>
      <select id="{id}-rebuys" class="input" bind:value={rebuyUntilLevel}>
        <option value={0}>None</option>
        {#each { length: lastLevel }, index (index)}<option value={index + 1}>
            To level {index + 1}
          </option>{/each}
      </select>
    </div>
  </Pairs>
  {#if !tournament?.started}<PriceFields label="Entry" bind:price />{/if}
  <PayoutFields players={wish.players} bind:payouts />
  {#if !edited}
    <Toggle
      label="Antes"
      hint="The big blind posts one, in the later levels."
      checked={antes}
      onchange={(is) => (antes = is)}
    />
  {/if}
  <h3>Schedule <span class="hint">Tap a level to change it.</span></h3>
  <Schedule {levels} now={playing} onpick={(index) => (editing = index)} />
  {#if edited}
    <button type="button" class="button" onclick={() => (edited = null)}>Work out a new schedule</button>
  {/if}
  {#if tournament?.started === false}<SendButton send={cancel}>Play a cash game instead</SendButton>{/if}
</SendForm>
{#if editing !== null}
  <LevelSheet {levels} index={editing} onchange={edit} onclose={() => (editing = null)} />
{/if}

<style>
  .hint {
    font-weight: 400;
  }
</style>
