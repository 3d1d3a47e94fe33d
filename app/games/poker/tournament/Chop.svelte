<!-- @component The players still in share out the prizes that are left. The last one's share is the rest. -->
<script lang="ts">
  import { proposeChop } from '#shared/games/poker/tournament/prizes.ts';
  import { sumOf } from '#shared/games/poker/sums.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { chipCount, inUnit } from '../forms/amounts.ts';
  import SendForm from '../forms/SendForm.svelte';
  import Pairs from '../forms/Pairs.svelte';

  const WAYS = [
    ['by-chips', 'By chips'],
    ['evenly', 'Evenly'],
  ] as const;

  const { onsent }: { onsent: () => void } = $props();
  const live = pokerRoom();
  const { players, tournament, settings, handId } = $derived(live.room);
  const value = $derived(settings.chipValue);
  const knowsStacks = live.room.settings.chips === 'virtual';
  let how = $state<(typeof WAYS)[number][0]>(knowsStacks ? 'by-chips' : 'evenly');
  /** Like every amount here, in money where the table has a chip value. */
  let typed = $state<Record<PlayerId, number | null>>({});

  const left = $derived(players.filter(({ stack }) => stack > 0).sort((a, b) => b.stack - a.stack));
  const proposed = $derived(proposeChop(left, tournament?.prizeMoney ?? tournament?.prizes ?? [], how));
  const total = $derived(sumOf(proposed, ({ amount }) => amount));
  const chosen = $derived(
    proposed.slice(0, -1).map(({ playerId, amount }) => ({ playerId, amount: typed[playerId] ?? amount })),
  );
  const rest = $derived({
    playerId: left.at(-1)?.id ?? '',
    amount: total - sumOf(chosen, ({ amount }) => amount),
  });

  const shares = $derived(
    [...chosen, rest].map(({ playerId, amount }) =>
      value ? { playerId, money: amount } : { playerId, amount },
    ),
  );
</script>

{#if handId}
  <p>Finish this hand first.</p>
{:else}
  <SendForm
    action="Agree and finish"
    disabled={rest.amount < 0}
    send={(options) => live.send('owner_finish_tournament', { shares }, options)}
    {onsent}
  >
    <p>There is <b>{inUnit(total, value)}</b> to share. Start from a suggestion, and change what you like.</p>
    <Pairs>
      {#each knowsStacks ? WAYS : [] as [way, label] (way)}
        <button
          type="button"
          class="button"
          aria-pressed={how === way && Object.keys(typed).length === 0}
          onclick={() => ([how, typed] = [way, {}])}
        >
          {label}
        </button>
      {/each}
    </Pairs>
    {#each chosen as { playerId, amount }, index (playerId)}
      <AmountField
        label={live.nameOf(playerId)}
        hint={knowsStacks
          ? `Has ${chipCount(left[index]?.stack ?? 0)}, and takes ${inUnit(amount, value)}.`
          : undefined}
        decimals={value?.decimals}
        currency={value?.currency}
        min={0}
        bind:value={() => (typed[playerId] === null ? null : amount), (own) => (typed[playerId] = own)}
      />
    {/each}
    {#if rest.amount < 0}
      <p class="error" role="status">That is {inUnit(-rest.amount, value)} more than there is.</p>
    {:else}
      <p role="status">{live.nameOf(rest.playerId)} takes the rest: <b>{inUnit(rest.amount, value)}</b></p>
    {/if}
  </SendForm>
{/if}
