<!-- @component One button for each game that the dealer may pick. -->
<script lang="ts">
  import type { GameChoice } from '#shared/games/poker/views/view.ts';
  import { pokerRoom } from '../live.ts';
  import { nextGame, pickNext } from './next-game.ts';

  const { look = '' }: { look?: string } = $props();
  const live = pokerRoom();
  const { choices } = $derived(live.room);
  const next = $derived(nextGame(live));
  const hasTwin = ({ variant }: GameChoice): boolean =>
    choices.filter((other) => other.variant === variant).length > 1;
</script>

{#each choices as choice, index (index)}
  {const isNext = $derived(
    choice.variant === next.variant && (!hasTwin(choice) || choice.limit === next.limit),
  )}
  <button
    class={['button', look]}
    aria-pressed={isNext}
    onclick={() => pickNext(live, choice)}
    {@attach (button) =>
      void (isNext && look === 'pill' && button.scrollIntoView({ block: 'nearest', inline: 'center' }))}
  >
    {live.say(hasTwin(choice) ? choice.title : choice.name)}
  </button>
{/each}
