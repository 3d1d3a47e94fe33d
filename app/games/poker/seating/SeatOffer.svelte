<!-- @component The way into the game for someone who is standing, sitting out or yet to be dealt in. -->
<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, mayDeal, myPlayer, pokerRoom } from '../live.ts';
  import { purchase } from '../forms/amounts.ts';
  import { loadSheets } from '../on-demand.ts';
  import TableButton from '../play/TableButton.svelte';
  import ComeBack from './ComeBack.svelte';
  import { takeSeat } from './sit.ts';

  const live = pokerRoom();
  const { closed, seated, waiting, usualBuyIn, settings, you } = $derived(live.room);
  const id = $derived([...seated, ...waiting].includes(live.seatId ?? '') ? null : live.seatId);
  const price = $derived(purchase(usualBuyIn, settings.chipValue));
  const me = $derived(myPlayer(live));
  let isPicking = $state(false);
  let placed = $state<PlayerId | null>(null);
  // The host arranges everyone at once.
  const asksForChair = $derived(
    live.seat?.mayChooseChair && placed !== live.seatId && !me?.sitsAfter && !you.isHost,
  );
  const isBetweenHands = $derived(live.room.handId === null);
  const willPost = $derived(
    me?.missedBlinds && !me.waitsForBigBlind && me.status === (isBetweenHands ? 'active' : 'waiting'),
  );
</script>

{#if me?.sittingOut}
  <ComeBack player={me} />
{:else if willPost}
  <TableButton
    meaning="{live.seatId} {live.room.blinds.bigBlind}"
    note="or you post {chips(live.room.blinds.bigBlind)} for the blinds you missed"
    send={() => live.send('sit_in', { waitForBigBlind: true }, { as: live.actingFor })}
  >
    Wait for my big blind
  </TableButton>
{:else if me?.status === 'waiting' && isBetweenHands}
  <p class="centred" role="status">
    {me.waitsForBigBlind ? 'Dealt in at your big blind' : 'Dealt in when the button has passed your seat'}
  </p>
{:else if id && (!closed || closed.code === 'TABLE_FULL')}
  {const isMe = $derived(id === you.playerId && !live.isLocal)}
  <TableButton
    class={{ primary: !mayDeal(live) }}
    meaning="{id} {price}"
    note={closed ? `${live.explain(closed)} ${price}` : price}
    send={() => takeSeat(live, id)}
  >
    {#if isMe}{closed ? 'Wait for a seat' : 'Take a seat'}{:else}{closed
        ? `Wait for a seat: ${live.nameOf(id)}`
        : `Take a seat: ${live.nameOf(id)}`}{/if}
  </TableButton>
{:else if id}
  <p class="centred">{live.explain(closed)}</p>
{:else if waiting.includes(live.seatId ?? '')}
  <p class="centred" role="status">Waiting for a free seat</p>
  <SendButton class="button pill" send={() => live.send('leave_seat', {}, { as: live.actingFor })}>
    Stop waiting for a seat
  </SendButton>
{/if}
{#if me && asksForChair}
  <button class="button pill" onclick={() => (isPicking = true)}>Pick my chair</button>
{/if}
{#if me && isPicking}
  <Loaded from={loadSheets()}>
    {#snippet children({ ChairSheet })}
      <ChairSheet
        playerId={me.id}
        onclose={() => (isPicking = false)}
        onsent={() => ([isPicking, placed] = [false, me.id])}
      />
    {/snippet}
  </Loaded>
{/if}
