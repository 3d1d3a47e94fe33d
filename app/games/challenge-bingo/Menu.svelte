<script lang="ts">
  import { menuCloser } from '#app/lib/room/menu/close-menu.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { challengeRoom } from './live.ts';

  const live = challengeRoom();
  const closeMenu = menuCloser();
</script>

{#if live.room.you.runsPlay && live.room.status === 'playing'}
  <SendButton send={() => live.send('end_game', {}).then(closeMenu)}>
    End the game: closest line wins
  </SendButton>
{/if}
