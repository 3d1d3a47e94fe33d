<!-- @component Puts the players in order: tap them all clockwise, or drag one by its handle. -->
<script lang="ts">
  import { tick } from 'svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';

  interface Props {
    order: PlayerId[];
    /** `moved` is who got up, when that is known. */
    onchange: (order: PlayerId[], moved?: PlayerId) => void;
    /** Those tapped so far. The rows stay still until the order is whole. */
    tapped: PlayerId[];
  }

  let { order, onchange, tapped = $bindable() }: Props = $props();
  const live = pokerRoom();
  let list: HTMLElement;
  let dragged = $state<PlayerId | null>(null);

  function tap(id: PlayerId): void {
    tapped = tapped.includes(id) ? tapped.slice(0, tapped.indexOf(id)) : [...tapped, id];
    if (!order.every((other) => tapped.includes(other))) return;
    onchange(tapped);
    tapped = [];
  }

  function move(id: PlayerId, to: number): void {
    if (order[to] !== id) onchange(order.filter((other) => other !== id).toSpliced(to, 0, id), id);
  }

  function drag({ clientY }: PointerEvent): void {
    if (!dragged) return;
    const { top, height } = list.getBoundingClientRect();
    const row = Math.floor(((clientY - top) / height) * order.length);
    move(dragged, Math.min(order.length - 1, Math.max(0, row)));
  }

  /** The table is a ring, so the first seat moves up to be the last. */
  async function moveByKey(
    event: KeyboardEvent & { currentTarget: HTMLElement },
    id: PlayerId,
  ): Promise<void> {
    const { key, currentTarget: handle } = event;
    if (key !== 'ArrowUp' && key !== 'ArrowDown') return;
    event.preventDefault();
    move(id, (order.indexOf(id) + (key === 'ArrowUp' ? -1 : 1) + order.length) % order.length);
    await tick();
    handle.focus();
  }
</script>

<!-- A row that moves in the page loses the pointer, so the window follows it. -->
<svelte:window
  onpointermove={drag}
  onpointerup={() => (dragged = null)}
  onpointercancel={() => (dragged = null)}
/>

<ol class="card list" aria-label="Seat order" bind:this={list}>
  {#each order as id, index (id)}
    {const place = $derived(tapped.indexOf(id) + 1)}
    <li class={{ dragged: id === dragged }}>
      <button class="row grow" aria-pressed={place > 0} onclick={() => tap(id)}>
        <span class="place">{tapped.length > 0 ? place || '' : index + 1}</span>
        <b>{live.nameOf(id)}</b>
      </button>
      <button
        class="button quiet handle"
        aria-label="Move {live.nameOf(id)}: drag, or use the arrow keys"
        disabled={tapped.length > 0}
        onpointerdown={() => (dragged = tapped.length > 0 ? null : id)}
        onkeydown={(event) => moveByKey(event, id)}
      >
        <Icon name="menu" />
      </button>
    </li>
  {/each}
</ol>

<style>
  ol {
    padding: 0;
    overflow: hidden;
  }

  li {
    gap: 0;
    padding: 0 var(--space-1) 0 var(--space-3);
  }

  .row {
    min-height: var(--tap);
    line-height: 1.1;
    text-align: start;
  }

  .place {
    display: grid;
    flex: none;
    place-items: center;
    width: 1.9em;
    height: 1.9em;
    font-size: min(1em, 18px);
    border: 1.5px solid var(--strong-edge);
    border-radius: 50%;
    font-weight: 700;
  }

  [aria-pressed='true'] .place {
    border-color: transparent;
    background: var(--gold);
    color: var(--on-gold);
  }

  .handle {
    cursor: grab;
    touch-action: none;
  }

  .dragged {
    background: var(--sunken);
  }
</style>
