<!-- @component Everyone's chips, and what whoever may deal can do about each player. -->
<script lang="ts">
  import PersonRow from '#app/lib/room/people/PersonRow.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { chips, pokerRoom } from '../live.ts';
  import SeatTools from './SeatTools.svelte';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const { players, people, seated, you } = $derived(live.room);
  const unseated = $derived(people.filter(({ id, name, gone }) => name && !gone && !seated.includes(id)));
  let picked = $state<PlayerId | null>(null);
</script>

<Sheet title="Stacks and seats" {onclose}>
  <ul class="card list">
    {#each players as player (player.id)}
      {const isPicked = $derived(picked === player.id)}
      <li>
        <button
          class="row grow"
          aria-expanded={isPicked}
          onclick={() => (picked = isPicked ? null : player.id)}
        >
          <PersonRow id={player.id} />
          <b>{chips(player.stack)}</b>
          <Icon name={isPicked ? 'up' : 'down'} />
        </button>
      </li>
      {#if isPicked}<li><SeatTools {player} /></li>{/if}
    {:else}
      <li>Nobody has sat down yet.</li>
    {/each}
    {#each you.isHost ? unseated : [] as { id } (id)}
      <li>
        <PersonRow {id} />
        <SendButton
          aria-label="Seat {live.nameOf(id)}"
          send={() => live.send('owner_buy_in', { playerId: id })}
        >
          Seat
        </SendButton>
      </li>
    {/each}
  </ul>
</Sheet>

<style>
  ul {
    padding-block: var(--space-1);
  }

  button {
    min-height: var(--tap);
    text-align: start;
  }
</style>
