<!-- @component Between hands: the next game in one tap, or a bomb pot. -->
<script lang="ts">
  import { pokerRoom } from '../live.ts';
  import GameButtons from './GameButtons.svelte';
  import { hasFreeChoice, nextGame, pickNext } from './next-game.ts';
  import NextGameSheet from './NextGameSheet.svelte';

  const live = pokerRoom();
  const { bombPot, boards, hasBoard } = $derived(nextGame(live));
  let isOpen = $state(false);
</script>

<div class="row strip" role="group" aria-label="Next game">
  {#if live.room.choices.length > 0}
    <div class="row games" data-strip><GameButtons look="pill" /></div>
    <button class="button pill" aria-haspopup="dialog" onclick={() => (isOpen = true)}>Options</button>
  {:else}
    <button
      class="button pill"
      aria-pressed={bombPot}
      onclick={() => pickNext(live, { bombPot: !bombPot, boards: 1 })}
    >
      Bomb pot
    </button>
    <button
      class="button pill"
      aria-pressed={boards > 1}
      disabled={!hasBoard || !(bombPot || hasFreeChoice(live))}
      onclick={() => pickNext(live, { boards: boards > 1 ? 1 : 2 })}
    >
      Two boards
    </button>
  {/if}
</div>
{#if isOpen}<NextGameSheet onclose={() => (isOpen = false)} />{/if}

<style>
  .strip {
    justify-content: center;
    gap: var(--space-1);
    margin-bottom: var(--space-2);
  }

  /* The edges fade, so that half of "Omaha hi-lo" is not taken for "Omaha". */
  .games {
    gap: var(--space-1);
    margin-left: -0.5rem;
    padding-inline: 0.5rem 2rem;
    mask-image: linear-gradient(to right, transparent, #000 0.5rem calc(100% - 2.5rem), transparent);
    overflow-x: auto;
    scrollbar-width: none;

    :global(.button) {
      white-space: nowrap;
    }
  }

  .games + button {
    border-style: dashed;
  }
</style>
