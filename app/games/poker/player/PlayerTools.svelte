<!-- @component What a player may do about their own seat, and whoever deals or hosts about anyone's. -->
<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import type { PlayerView } from '#shared/games/poker/views/view.ts';
  import Pairs from '../forms/Pairs.svelte';
  import AdjustStack from '../ledger/AdjustStack.svelte';
  import { mayDeal, pokerRoom } from '../live.ts';
  import TableButton from '../play/TableButton.svelte';
  import { actingAs } from '../rebuys/acting-as.ts';
  import RebuySheet from '../rebuys/RebuySheet.svelte';
  import ChairSheet from '../seating/ChairSheet.svelte';
  import ComeBack from '../seating/ComeBack.svelte';
  import { costOfLeaving } from '../seating/cost-of-leaving.ts';
  import { sitOutNote } from '../seating/sit.ts';
  import { askFirst } from './ask-first.ts';

  interface Props {
    player: PlayerView;
    /** Their turn's buttons are on screen, with a Fold of their own. */
    isDeciding: boolean;
    ondone: () => void;
  }

  const { player, isDeciding, ondone }: Props = $props();
  const live = pokerRoom();
  const { you, handId, phase, tournament, dealerId } = $derived(live.room);
  const { id: playerId, seatNumber, status, sittingOut, waitsForBigBlind } = $derived(player);
  const own = $derived(you.seats[playerId]);
  const name = $derived(live.nameOf(playerId));
  const sender = $derived(own ? actingAs(live, playerId) : {});
  const mayRebuy = $derived(
    own?.mayRebuy ?? (you.isHost && (!tournament || (tournament.rebuysOpen && status === 'busted'))),
  );
  let sheet = $state<'rebuy' | 'adjust' | 'chair' | null>(null);

  async function fold(): Promise<void> {
    const question = { title: `Fold ${name}’s hand?`, action: 'Fold it' };
    if (await askFirst(live, question, 'owner_force_fold', { playerId })) ondone();
  }

  function standUp(): Promise<boolean> {
    const detail = costOfLeaving(live.room, playerId) ?? undefined;
    if (own) {
      const question = { title: 'Stand up from the table?', detail, action: 'Stand up' };
      return askFirst(live, question, 'leave_seat', {}, actingAs(live, playerId).as);
    }
    const question = { title: `Take ${name} off the table?`, detail, action: 'Take off the table' };
    return askFirst(live, question, 'owner_cash_out', { playerId });
  }
</script>

{#if own && (sittingOut || waitsForBigBlind)}<ComeBack {player} />{/if}
<Pairs>
  {#if own ? !sittingOut : mayDeal(live)}
    <TableButton
      meaning={String(sittingOut)}
      note={sittingOut ? undefined : sitOutNote(live, player)}
      send={() => live.send(sittingOut ? 'sit_in' : 'sit_out', { playerId }, sender).then(ondone)}
    >
      {sittingOut ? 'Sit back in' : 'Sit out'}
    </TableButton>
  {/if}
  {#if mayDeal(live) && handId && phase !== 'open' && status === 'active' && !isDeciding}
    <SendButton send={fold}>Fold hand</SendButton>
  {/if}
  {#if mayRebuy}<button class="button" onclick={() => (sheet = 'rebuy')}>Rebuy or top up</button>{/if}
  {#if you.isHost}<button class="button" onclick={() => (sheet = 'adjust')}>Change stack</button>{/if}
  {#if own?.mayChooseChair}<button class="button" onclick={() => (sheet = 'chair')}>
      Pick my chair
    </button>{/if}
  {#if you.runsPlay && !handId && status === 'active' && playerId !== dealerId}
    <SendButton send={() => live.send('owner_assign_button', { seatNumber }).then(ondone)}>
      Give the button
    </SendButton>
  {/if}
  {#if own || you.isHost}
    <SendButton class="button danger" send={async () => (await standUp()) && ondone()}>
      {tournament ? 'Stand up' : 'Cash out'}
    </SendButton>
  {/if}
</Pairs>
{#if sheet === 'rebuy'}
  <RebuySheet {playerId} onclose={() => (sheet = null)} onsent={ondone} />
{:else if sheet === 'adjust'}
  <AdjustStack {playerId} onclose={() => (sheet = null)} />
{:else if sheet === 'chair'}
  <ChairSheet {playerId} onclose={() => (sheet = null)} onsent={ondone} />
{/if}
