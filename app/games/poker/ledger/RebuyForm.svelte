<script lang="ts">
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import type { Answer } from '#shared/protocol/messages.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, stakes, pokerRoom } from '../live.ts';
  import { actingAs } from '../rebuys/acting-as.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { chipCount, purchase } from '../forms/amounts.ts';
  import SendForm from '../forms/SendForm.svelte';

  const { playerId, onsent }: { playerId: PlayerId; onsent: () => void } = $props();
  const live = pokerRoom();
  const { you, players, settings, tournament, handId, ownerId } = $derived(live.room);
  const player = $derived(players.find(({ id }) => id === playerId));
  const mustAsk = $derived(settings.approveRebuys && !you.isHost);
  let amount = $state<number | null>(live.room.usualBuyIn);
  const wanted = $derived(amount ? purchase(amount, settings.chipValue) : '…');
  const stack = $derived((stakes() ? chips : chipCount)(player?.stack ?? 0));

  const send = (options: SendOptions): Promise<Answer> =>
    playerId in you.seats
      ? live.send('rebuy', { amount: amount ?? 0 }, { ...options, ...actingAs(live, playerId) })
      : live.send('owner_buy_in', { playerId, amount: amount ?? 0 }, options);
</script>

<SendForm action={mustAsk ? `Ask for ${wanted}` : `Buy ${wanted}`} {send} {onsent}>
  <p>
    {playerId === you.playerId && !live.isLocal
      ? `You have ${stack}.`
      : `${live.nameOf(playerId)} has ${stack}.`}
    {#if player?.pendingChips}Another {chips(player.pendingChips)} are on the way.{/if}
    {mustAsk ? `${live.nameOf(ownerId)} approves rebuys.` : 'The table will be told.'}
    {#if handId}New chips play from the next hand.{/if}
  </p>
  {#if !tournament}<AmountField label={stakes() ? 'Amount' : 'Chips'} bind:value={amount} />{/if}
</SendForm>
