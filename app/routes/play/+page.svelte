<script lang="ts">
  import type { Snapshot } from '@sveltejs/kit';
  import { createLocalRoom, hasLocalRoom } from '#app/lib/local/local-room.ts';
  import { pathToResume } from '#app/lib/phone/identity.ts';
  import Page from '#app/lib/ui/Page.svelte';
  import type { GameId } from '#shared/protocol/view.ts';
  import LocalRoom from './LocalRoom.svelte';
  import Setup from './Setup.svelte';

  function firstStep(): 'setup' | 'choose' | 'play' {
    if (!hasLocalRoom()) return 'setup';
    return pathToResume() === '/play' ? 'play' : 'choose';
  }

  let step = $state(firstStep());

  /** A finished night is not resumed when the app opens, but a reload must keep its result on screen. */
  export const snapshot: Snapshot<boolean> = {
    capture: () => step === 'play',
    restore(wasPlaying) {
      if (wasPlaying && hasLocalRoom()) step = 'play';
    },
  };

  function start(game: GameId, names: string[]): void {
    createLocalRoom(game, names);
    step = 'play';
  }
</script>

{#if step === 'play'}
  <LocalRoom ondeleted={() => (step = 'setup')} />
{:else if step === 'setup'}
  <Setup onstart={start} />
{:else}
  <Page title="Play on this device">
    <p>There is a game on this device already. Starting a new one erases it.</p>
    <span class="grow"></span>
    <button class="button" onclick={() => (step = 'setup')}>Start a new game</button>
    <button class="button primary" onclick={() => (step = 'play')}>Carry on</button>
  </Page>
{/if}
