<script lang="ts">
  import { menuCloser } from '#app/lib/room/menu/close-menu.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { challengeRoom, waysIn } from './live.ts';
  import { loadParty } from './load-party.ts';
  import { patternIn } from './prizes.ts';

  const live = challengeRoom();
  const closeMenu = menuCloser();
</script>

{#if live.room.you.runsPlay && live.room.status === 'playing'}
  <SendButton send={() => live.send('end_game', {}).then(closeMenu)}>
    {patternIn(live) === 'line' ? 'End the game: closest line wins' : 'End the game: the closest wins'}
  </SendButton>
{/if}
{#if live.seat?.sitsOut}
  <SendButton
    send={() => live.send('set_playing', { playing: true }, { as: live.actingFor }).then(closeMenu)}
  >
    Deal me in
  </SendButton>
{/if}
{#if waysIn(live).caller !== 'none'}
  <Loaded from={loadParty()}>{#snippet children({ VoiceToggle })}<VoiceToggle />{/snippet}</Loaded>
{/if}
