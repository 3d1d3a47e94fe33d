<!-- @component Lets whoever may deal enter what the player on turn said. It closes when the turn moves. -->
<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { playerOnTurn, pokerRoom } from '../live.ts';
  import { turnKey } from './turn.ts';
  import TurnButtons from './TurnButtons.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const openedFor = turnKey(live);
  const turn = $derived(turnKey(live) === openedFor ? live.room.turn : null);

  $effect(() => void (turn || onclose()));
</script>

{#if turn}
  <Sheet title="Act for {live.nameOf(playerOnTurn(live)?.id ?? null)}" {onclose}>
    <p>Enter what they said. The log shows that you did.</p>
    <TurnButtons {turn} />
  </Sheet>
{/if}
