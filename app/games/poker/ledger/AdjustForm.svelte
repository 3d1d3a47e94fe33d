<!-- @component Chips never appear or vanish, so an adjustment says where they came from or went. -->
<script lang="ts">
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import type { Answer } from '#shared/protocol/messages.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, stakes, pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { chipCount, worth } from '../forms/amounts.ts';
  import SendForm from '../forms/SendForm.svelte';

  const KINDS = {
    'buy-in': { label: 'A buy-in', hint: 'They pay for more chips.', sign: 1 },
    'cash-out': { label: 'A cash-out', hint: 'They are paid for chips.', sign: -1 },
    'move-in': { label: 'A move from another player', hint: 'Both nets change.', sign: 1 },
    'move-out': { label: 'A move to another player', hint: 'Both nets change.', sign: -1 },
  };
  type Kind = keyof typeof KINDS;

  const { playerId, onsent }: { playerId: PlayerId; onsent: () => void } = $props();
  const live = pokerRoom();
  const id = $props.id();
  const { players, tournament, handId, settings, usualBuyIn } = $derived(live.room);
  const player = $derived(players.find(({ id }) => id === playerId));
  const stack = $derived(player?.stack ?? 0);
  const others = $derived(players.filter(({ id }) => id !== playerId));
  const offered = $derived<Record<Kind, boolean>>({
    'buy-in': !tournament || (tournament.rebuysOpen && player?.status === 'busted'),
    'cash-out': !tournament,
    'move-in': others.length > 0,
    'move-out': others.length > 0,
  });

  let kind = $state<Kind>();
  let otherId = $state<PlayerId>('');
  let isLeaving = $state(false);
  let amount = $derived<number | null>(kind === 'buy-in' ? usualBuyIn : null);
  const isMove = $derived(kind === 'move-in' || kind === 'move-out');
  const takesAll = $derived(kind === 'cash-out' && isLeaving);
  const newStack = $derived(stack + (kind ? KINDS[kind].sign : 0) * (amount ?? 0));
  const most = $derived.by(() => {
    if (kind === 'buy-in') return undefined;
    return kind === 'move-in' ? others.find(({ id }) => id === otherId)?.stack : stack;
  });
  const outcome = $derived.by(() => {
    if (!amount) return undefined;
    return settings.chipValue && !tournament
      ? `Worth ${worth(amount, settings.chipValue)}. The stack becomes ${chips(newStack)}.`
      : `The stack becomes ${chips(newStack)}.`;
  });

  function warning(): string {
    if (kind === 'buy-in') return 'The new chips play from the next hand.';
    return takesAll
      ? 'Unless they are all-in, this folds their hand.'
      : 'The stack changes at once, in this hand.';
  }

  async function send(options: SendOptions): Promise<Answer | null> {
    const isInHand = handId !== null;
    const change = { playerId, newStack, otherPlayerId: isMove ? otherId : undefined, confirm: isInHand };
    const question = { title: 'A hand is being played', detail: warning(), action: 'Adjust anyway' };
    if (isInHand && !(await confirm(question))) return null;
    if (kind === 'buy-in') return live.send('owner_buy_in', { playerId, amount: amount ?? 0 }, options);
    if (takesAll) return live.send('owner_cash_out', { playerId }, options);
    return live.send('owner_adjust_stack', change, options);
  }
</script>

{#if player}
  <SendForm action="Enter it in the ledger" disabled={!kind} {send} {onsent}>
    <fieldset>
      <legend>{live.nameOf(playerId)} has {(stakes() ? chips : chipCount)(stack)}. What is this?</legend>
      <div class="card list">
        {#each (Object.keys(KINDS) as Kind[]).filter((name) => offered[name]) as name (name)}
          <label>
            <input type="radio" name={id} value={name} bind:group={kind} />
            <span class="grow"><b>{KINDS[name].label}</b> <span class="hint">{KINDS[name].hint}</span></span>
          </label>
        {/each}
      </div>
    </fieldset>
    {#if isMove}
      <div class="field">
        <label for={id}>{kind === 'move-in' ? 'From' : 'To'}</label>
        <select {id} class="input" required bind:value={otherId}>
          <option value="" disabled>Choose a player</option>
          {#each others as other (other.id)}
            <option value={other.id}>{live.nameOf(other.id)} ({chips(other.stack)})</option>
          {/each}
        </select>
      </div>
    {:else if kind === 'cash-out'}
      <Toggle
        label="Everything, and leave the table"
        checked={isLeaving}
        onchange={(is) => (isLeaving = is)}
      />
    {/if}
    {#if kind && !takesAll}<AmountField
        label={stakes() ? 'Amount' : 'Chips'}
        max={most}
        hint={outcome}
        bind:value={amount}
      />{/if}
  </SendForm>
{:else}
  <p>{live.nameOf(playerId)} is not at the table.</p>
{/if}

<style>
  .card {
    margin-top: var(--space-2);
    padding-block: var(--space-1);
  }

  .hint {
    display: block;
  }
</style>
