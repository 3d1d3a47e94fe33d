<!-- @component Matches the seats to the real table, and says who deals. -->
<script lang="ts">
  import { tick } from 'svelte';
  import { SvelteSet } from 'svelte/reactivity';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { Answer } from '#shared/protocol/messages.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const { seated, players, dealerId, handId, stage, tournament, you } = $derived(live.room);
  let arranged = $state.raw<PlayerId[]>([]);
  let chosen = $state<PlayerId | null>(null);
  // People can come and go while this is open.
  const order = $derived([...new Set([...arranged, ...seated])].filter((id) => seated.includes(id)));
  const moved = new SvelteSet<PlayerId>();
  const isMoved = $derived(order.some((id, index) => id !== seated[index]));
  // Once play has begun, a new order leaves the button to follow the blinds.
  const dealer = $derived(chosen ?? (isMoved && stage !== 'lobby' ? null : dealerId));
  const absent = $derived(
    players
      .filter(({ status }) => status === 'busted' || (status === 'sitting-out' && !tournament))
      .map(({ id }) => id),
  );
  const advice = $derived.by(() => {
    if (handId) return 'Seats can be changed once this hand ends.';
    if (stage === 'lobby') return 'List everyone clockwise, and pick who deals first.';
    return 'List everyone clockwise. The blinds go on from where they are, unless you pick a new dealer.';
  });

  /** The table is a ring, so the first seat moves up to be the last. */
  async function move(id: PlayerId, by: number, button: HTMLElement): Promise<void> {
    const to = (order.indexOf(id) + by + order.length) % order.length;
    arranged = order.filter((other) => other !== id).toSpliced(to, 0, id);
    moved.add(id);
    await tick();
    button.focus();
  }

  function send(): Promise<Answer> | null {
    if (isMoved) {
      const seats = { playerIds: order, movedPlayerIds: order.filter((id) => moved.has(id)) };
      return live.send('owner_arrange_seats', { ...seats, dealerId: dealer ?? undefined });
    }
    const seatNumber = players.find(({ id }) => id === dealer)?.seatNumber;
    return seatNumber && dealer !== dealerId ? live.send('owner_assign_button', { seatNumber }) : null;
  }

  async function save(): Promise<void> {
    if ((await send())?.success !== false) onclose();
  }
</script>

<Sheet title="Seat order and dealer" {onclose}>
  <p>{advice}</p>
  <ol class="card list">
    {#each order as id (id)}
      {const name = $derived(live.nameOf(id))}
      {const deals = $derived(id === dealer)}
      <li>
        <label class="row grow">
          <input
            type="radio"
            name="dealer"
            aria-label="{name} deals"
            checked={deals}
            disabled={absent.includes(id)}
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
