<!-- @component Sounds each new level. A browser plays nothing until it has been tapped, so this asks for a tap. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { readClock } from '#shared/games/poker/tournament/clock.ts';
  import type { TournamentView } from '#shared/games/poker/views/view.ts';
  import { pokerRoom } from '../../live.ts';
  import { levelSound, soundLevel } from './level-sound.ts';

  const { tournament }: { tournament: TournamentView } = $props();
  const live = pokerRoom();
  let wasTapped = $state(false);
  const isOn = $derived(levelSound.value && wasTapped);
  const level = $derived(
    tournament.started ? readClock(tournament.levels, tournament.clock, live.now).index : null,
  );
  let sounded = untrack(() => level);

  $effect(() => {
    if (level !== sounded && level !== null) untrack(soundLevel);
    sounded = level;
  });

  function toggle(): void {
    levelSound.value = !isOn;
    soundLevel();
  }
</script>

<svelte:window onclick={() => (wasTapped = true)} />

<button class="button quiet" onclick={toggle}>{isOn ? 'Sound is on' : 'Turn the sound on'}</button>

<style>
  button {
    flex: none;
    align-self: center;
    font-size: var(--text-small);
    text-decoration: underline;
  }
</style>
