<!-- @component A newcomer says where they really sit. -->
<script lang="ts">
  import Avatar from '#app/lib/room/people/Avatar.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import { actingAs } from '../rebuys/acting-as.ts';

  const { playerId, onclose, onsent }: { playerId: PlayerId; onclose: () => void; onsent: () => void } =
    $props();
  const live = pokerRoom();

  async function sitAfter(afterPlayerId: PlayerId): Promise<void> {
    if ((await live.send('choose_chair', { afterPlayerId }, actingAs(live, playerId))).success) onsent();
  }
</script>

<Sheet title="Who is on your right?" {onclose}>
  <p>You act just after them.</p>
  <div class="card list">
    {#each live.room.players.filter(({ id }) => id !== playerId) as { id, username } (id)}
      <SendButton class="" send={() => sitAfter(id)}>
        <Avatar {id} name={username} /><b><bdi>{username}</bdi></b>
      </SendButton>
    {/each}
  </div>
</Sheet>

<style>
  .card {
    padding-block: var(--space-1);
  }
</style>
