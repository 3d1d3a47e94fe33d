<script lang="ts">
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import { pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import type { Draft } from './draft.ts';

  const SWITCHES = [
    ['customBlinds', 'Custom blinds', 'The big blind need not be twice the small.'],
    ['straddle', 'Straddles', 'The first to act may double the big blind.'],
    ['autoAdvance', 'Move on after each round', 'Otherwise the dealer taps to move on.'],
  ] as const;
  const { fewestPlayers, seats } = POKER_LIMITS;
  const SEAT_COUNTS = Array.from({ length: seats - fewestPlayers + 1 }, (_, index) => fewestPlayers + index);

  let { draft = $bindable(), decimals }: { draft: Draft; decimals: number } = $props();
  const live = pokerRoom();
  let smallestChip = $state<number | null>(live.room.smallestChip);
</script>

{#if !live.room.tournament}
  <div class="pair">
    <AmountField {decimals} label="Ante" min={0} bind:value={draft.ante} />
    <AmountField {decimals} label="Big-blind ante" min={0} bind:value={draft.bigBlindAnte} />
  </div>
{/if}
<label class="field">
  <span>Seats</span>
  <select class="input" bind:value={draft.maxSeats}>
    {#each SEAT_COUNTS as count (count)}<option value={count}>{count}</option>{/each}
  </select>
</label>
<AmountField
  {decimals}
  label="Smallest chip"
  hint="Suggested bets are rounded to it."
  bind:value={() => smallestChip, (to) => (draft.smallestChip = smallestChip = to)}
/>
{#each SWITCHES as [name, label, hint] (name)}
  <Toggle {label} {hint} checked={draft[name]} onchange={(isOn) => (draft[name] = isOn)} />
{/each}
{#if !live.isLocal}
  <Toggle
    label="Rebuys need my approval"
    checked={draft.approveRebuys}
    onchange={(isOn) => (draft.approveRebuys = isOn)}
  />
{/if}
