<!-- @component All that can be chosen about the next hand. Each tap takes effect at once. -->
<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import Pairs from '../forms/Pairs.svelte';
  import { chips, pokerRoom } from '../live.ts';
  import GameButtons from './GameButtons.svelte';
  import LimitField from './LimitField.svelte';
  import { hasFreeChoice, nextGame, pickNext } from './next-game.ts';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const { limit, bombPot, boards, hasBoard, streets } = $derived(nextGame(live));
  const isFree = $derived(hasFreeChoice(live));
</script>

<Sheet title="Next game" {onclose}>
  <Pairs><GameButtons /></Pairs>
  {#if isFree && streets.length > 0}
    <LimitField label="Limit" bind:limit={() => limit, (limit) => pickNext(live, { limit })} />
  {/if}
  {#if live.room.mayBomb}
    <Toggle
      label="Bomb pot"
      hint="Everyone antes {chips(
        live.room.usualStakes.bombAnte,
      )}, and the first round of betting is skipped."
      checked={bombPot}
      onchange={(isOn) => pickNext(live, { bombPot: isOn, boards: isFree ? boards : 1 })}
    />
  {/if}
  {#if hasBoard && (isFree || bombPot)}
    <Toggle
      label="Two boards"
      checked={boards > 1}
      onchange={(isOn) => pickNext(live, { boards: isOn ? 2 : 1 })}
    />
  {/if}
  <button class="button primary pinned" onclick={onclose}>Done</button>
</Sheet>
