<!-- @component Asks before the back button, or a link, takes a player out of their game. -->
<script lang="ts">
  import { beforeNavigate } from '$app/navigation';
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { goHome, isGoingHome } from './go-home.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  let isAsking = $state(false);

  beforeNavigate((navigation) => {
    const { stage } = live.room;
    if (isGoingHome() || updates.applying || live.seatId === null || stage === 'ended') return;
    // Cancelling an unload brings up the browser's own question, which is only worth it in play.
    if (navigation.willUnload && stage !== 'playing') return;
    navigation.cancel();
    isAsking = !navigation.willUnload;
  });
</script>

{#if isAsking}
  <Sheet title="Leave game?" onclose={() => (isAsking = false)}>
    <p>Your seat is kept. You can come back from the home screen.</p>
    <button class="button" onclick={goHome}>Leave</button>
    <button class="button primary" onclick={() => (isAsking = false)}>Stay</button>
  </Sheet>
{/if}
