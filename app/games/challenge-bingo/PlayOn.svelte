<script lang="ts">
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import type { Pattern } from '#shared/games/bingo/lines.ts';
  import { challengeRoom } from './live.ts';
  import { patternIn } from './prizes.ts';

  const { pattern, isMain = false }: { pattern: Pattern; isMain?: boolean } = $props();
  const live = challengeRoom();
</script>

<SendButton class={isMain ? 'button primary' : 'button quiet'} send={() => live.send('play_on', { pattern })}>
  {#if pattern === patternIn(live)}
    Play on for the next place
  {:else if pattern === 'two-lines'}
    Play on for two lines
  {:else}
    Play on for a full board
  {/if}
</SendButton>
