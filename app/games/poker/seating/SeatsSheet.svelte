<!-- @component Matches the seats to the real table, and says who deals. -->
<script lang="ts">
  import { tick } from 'svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const { seated, dealerId, handId, you } = $derived(live.room);
  let arranged = $state.raw<PlayerId[]>([]);
  let chosen = $state<PlayerId | null>(null);
  // People can come and go while this is open.
  const order = $derived([...new Set([...arranged, ...seated])].filter((id) => seated.includes(id)));

  /** The table is a ring, so the first seat moves up to be the last. */
  async function move(id: PlayerId, by: number, button: HTMLElement): Promise<void> {
    const to = (order.indexOf(id) + by + order.length) % order.length;
    arranged = order.filter((other) => other !== id).toSpliced(to, 0, id);
    await tick();
    button.focus();
  }

  async function save(): Promise<void> {
    const dealer = chosen ?? dealerId;
    const isMoved = order.some((id, index) => id !== seated[index]);
    if (isMoved && !(await live.send('owner_arrange_seats', { playerIds: order })).success) return;
    const seatNumber = live.room.players.find(({ id }) => id === dealer)?.seatNumber;
    if (seatNumber && dealer !== live.room.dealerId) await live.send('owner_assign_button', { seatNumber });
    onclose();
  }
</script>

<Sheet title="Seat order and dealer" {onclose}>
  <p>
    {handId
      ? 'Seats can be changed once this hand ends.'
      : 'List everyone clockwise, and pick who deals next.'}
  </p>
  <ol class="card list">
    {#each order as id (id)}
      {const name = $derived(live.nameOf(id))}
      {const deals = $derived(id === (chosen ?? dealerId))}
      <li>
        <label class="row grow">
          <input
            type="radio"
            name="dealer"
            aria-label="{name} deals"
            checked={deals}
            onchange={() => (chosen = id)}
          />
          <b class="one-line">{name}</b>
          {#if deals}<span class="tag">Deals</span>{/if}
        </label>
        {#each you.isHost ? (['up', 'down'] as const) : [] as way (way)}
          <button
            class="button quiet"
            aria-label="Move {name} {way}"
            onclick={({ currentTarget }) => move(id, way === 'up' ? -1 : 1, currentTarget)}
          >
            <Icon name={way} />
          </button>
        {/each}
      </li>
    {/each}
  </ol>
  <SendButton class="button primary pinned" disabled={handId !== null} send={save}>Save</SendButton>
</Sheet>

<style>
  ol {
    padding: 0 var(--space-1) 0 var(--space-3);
  }

  li {
    gap: 0;
    padding-block: 0;
  }

  label {
    min-height: var(--tap);
  }
</style>
