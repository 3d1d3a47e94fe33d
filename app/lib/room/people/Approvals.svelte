<!-- @component Another phone is asking for a seat, and this player may say yes or no. -->
<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const { approvals, playerId: myId } = $derived(live.room.you);
  let putAside = $state.raw<string[]>([]);
  const asked = $derived(approvals.find(({ claimId }) => !putAside.includes(claimId)));
</script>

{#if asked}
  {const { claimId, playerId, number } = $derived(asked)}
  {#key claimId}
    <Sheet
      title={playerId === myId ? 'Is that you?' : `Is that ${live.nameOf(playerId)}?`}
      onclose={() => (putAside = [...putAside, claimId])}
    >
      <p>
        Another phone is asking to play as {live.nameOf(playerId)}. Approve only if you can see who is holding
        it, and that it shows this number.
      </p>
      <b class="centred">{number}</b>
      <SendButton class="button primary" send={() => live.send('answer_claim', { claimId, approve: true })}>
        Approve
      </SendButton>
      <SendButton send={() => live.send('answer_claim', { claimId, approve: false })}>Refuse</SendButton>
    </Sheet>
  {/key}
{:else if approvals.length > 0}
  <button class="button offer" onclick={() => (putAside = [])}>A phone is asking for a seat. Answer</button>
{/if}

<style>
  b {
    font-size: 2.5rem;
  }
</style>
