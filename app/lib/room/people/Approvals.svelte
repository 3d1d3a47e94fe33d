<!-- @component Another phone is asking for a seat, and this player may say yes or no. -->
<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  let putAside = $state<string[]>([]);
  const asked = $derived(live.room.you.approvals.find(({ claimId }) => !putAside.includes(claimId)));

  function answer(claimId: string, approve: boolean | null): void {
    if (approve !== null) void live.send('answer_claim', { claimId, approve });
    putAside.push(claimId);
  }
</script>

{#if asked}
  {const { claimId, playerId } = $derived(asked)}
  {const isMe = $derived(playerId === live.room.you.playerId)}
  {#key claimId}
    <Sheet
      title={isMe ? 'Is that you?' : `Is that ${live.nameOf(playerId)}?`}
      onclose={() => answer(claimId, null)}
    >
      <p>
        Another phone is asking to play as {live.nameOf(playerId)}. Approve only if you can see who is holding
        it.
      </p>
      <SteadyButton class="button primary" meaning={claimId} onclick={() => answer(claimId, true)}>
        Approve
      </SteadyButton>
      <SteadyButton class="button" meaning={claimId} onclick={() => answer(claimId, false)}>
        Refuse
      </SteadyButton>
    </Sheet>
  {/key}
{/if}
