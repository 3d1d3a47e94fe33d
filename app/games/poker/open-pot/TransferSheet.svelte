<!-- @component How much goes into an open pot, out of it, or to another player. -->
<script lang="ts" module>
  export type Transfer = 'put_in' | 'take_from_pot' | 'pay_player';
</script>

<script lang="ts">
  import { untrack } from 'svelte';
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { Answer } from '#shared/protocol/messages.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import AmountField from '../forms/AmountField.svelte';
  import SendForm from '../forms/SendForm.svelte';
  import { chips, stakes, pokerRoom, wholePot } from '../live.ts';
  import { actingAs } from '../rebuys/acting-as.ts';

  const ANTES = [1, 2, 5];

  interface Props {
    transfer: Transfer;
    playerId: PlayerId;
    onclose: () => void;
    onsent: () => void;
  }

  const { transfer, playerId, onclose, onsent }: Props = $props();
  const live = pokerRoom();
  const { players, anteUp, you } = $derived(live.room);
  const pot = $derived(wholePot(live));
  const most = $derived(
    transfer === 'take_from_pot' ? pot : (players.find(({ id }) => id === playerId)?.stack ?? 0),
  );
  /** The pot is no measure of what one player owes another. */
  const potPreset = $derived(transfer === 'pay_player' ? 0 : pot);
  const presets = $derived(
    [...new Set([...ANTES.map((times) => times * anteUp), potPreset])].filter(
      (size) => size > 0 && size <= most,
    ),
  );
  let amount = $state<number | null>(
    untrack(() => (transfer === 'take_from_pot' ? pot : Math.min(anteUp, most))),
  );
  let to = $state<PlayerId>('');

  const words = $derived.by(() => {
    const written = amount === null ? '…' : chips(amount);
    if (transfer === 'put_in') return { title: 'Put in how much?', action: `Put in ${written}` };
    if (transfer === 'pay_player')
      return { title: 'Pay whom?', action: /* @wc-context: one player pays another */ `Pay ${written}` };
    return { title: 'Take how much?', action: `Take ${written}` };
  });

  function send(options: SendOptions): Promise<Answer> {
    const payload = { amount: amount ?? 0, playerId };
    const sender = playerId in you.seats ? { ...options, ...actingAs(live, playerId) } : options;
    return transfer === 'pay_player'
      ? live.send(transfer, { ...payload, to }, sender)
      : live.send(transfer, payload, sender);
  }
</script>

<Sheet title={words.title} {onclose}>
  <SendForm action={words.action} {send} {onsent}>
    {#if playerId !== you.playerId || live.isLocal}
      {const name = $derived(live.nameOf(playerId))}
      <p>{transfer === 'take_from_pot' ? `To ${name}’s stack` : `From ${name}’s stack`}</p>
    {/if}
    {#if transfer === 'pay_player'}
      <select class="input" aria-label="To" required bind:value={to}>
        <option value="" disabled>Choose a player</option>
        {#each players.filter(({ id }) => id !== playerId) as { id } (id)}<option value={id}>
            {live.nameOf(id)}
          </option>{/each}
      </select>
    {/if}
    <div class="row">
      {#each presets as size (size)}
        <button
          type="button"
          class="button grow"
          aria-pressed={amount === size}
          onclick={() => (amount = size)}
        >
          {size === potPreset ? `Pot ${chips(size)}` : chips(size)}
        </button>
      {/each}
    </div>
    <AmountField label={stakes() ? 'Amount' : 'Chips'} max={most} bind:value={amount} />
  </SendForm>
</Sheet>

<style>
  p {
    font-weight: 600;
    overflow-wrap: anywhere;
  }

  .row {
    flex-wrap: wrap;
    align-items: stretch;
  }

  .grow {
    flex-basis: auto;
  }
</style>
