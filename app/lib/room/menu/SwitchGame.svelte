<script lang="ts">
  import { GAME_IDS, gameEntry } from '#app/games/registry.ts';
  import GamePicker from '#app/lib/ui/GamePicker.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import SendButton from '../../ui/SendButton.svelte';
  import { menuCloser } from './close-menu.ts';

  const live = liveRoom();
  const closeMenu = menuCloser();
  let game = $state(GAME_IDS.find((id) => id !== live.room.game) ?? live.room.game);

  async function switchGame(): Promise<void> {
    if ((await live.send('switch_game', { game })).success) closeMenu();
  }
</script>

<GamePicker bind:value={game} />
<p class="hint">
  Every phone follows, and scores and stacks are kept.
  {#if live.room.stage === 'playing'}<b>The round being played now is not.</b>{/if}
</p>
<SendButton class="button primary" disabled={game === live.room.game} send={switchGame}>
  Play {gameEntry(game).name}
</SendButton>
