<!-- @component Asks before the back button, or a link home, takes a player out of their game or away from waiting taps. -->
<script lang="ts">
  import type { BeforeNavigate } from '@sveltejs/kit';
  import { beforeNavigate } from '$app/navigation';
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import { plural } from '#app/lib/text/formats.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { goHome, isGoingHome } from './go-home.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const waiting = $derived(live.health === 'refused' ? 0 : live.pending.length);
  let isAsking = $state(false);

  function isWorthAsking({ willUnload, type, to }: BeforeNavigate): boolean {
    const { stage } = live.room;
    if (waiting > 0) return true;
    if (isGoingHome() || live.seatId === null || stage === 'ended') return false;
    // A link to another page, such as Print cards, says where it goes, and Back returns from it.
    if (type === 'link' && !willUnload && to?.url.pathname !== '/') return false;
    // Cancelling an unload brings up the browser's own question, which is only worth it in play.
    return !willUnload || stage === 'playing';
  }

  let isLeaving = false;

  function leave(): void {
    isLeaving = true;
    void goHome();
  }

  beforeNavigate((navigation) => {
    if (isLeaving || updates.applying || !isWorthAsking(navigation)) return;
    navigation.cancel();
    isAsking = !navigation.willUnload;
  });
</script>

{#if isAsking}
  <Sheet title="Leave game?" onclose={() => (isAsking = false)}>
    {#if waiting > 0}
      <p role="alert">
        <b>
          {plural(waiting, [
            '# tap has not reached the table yet.',
            '# taps have not reached the table yet.',
          ])}
        </b>
        Keep Tableside open, and sending carries on from the home screen.
      </p>
    {/if}
    <p>Your seat is kept. You can come back from the home screen.</p>
    <button class="button" onclick={leave}>Leave</button>
    <button class="button primary" onclick={() => (isAsking = false)}>Stay</button>
  </Sheet>
{/if}
