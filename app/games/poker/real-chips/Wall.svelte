<!-- @component Names on a TV, each with a note. They shrink until a hundred fit. -->
<script lang="ts">
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';

  const { cells }: { cells: { playerId: PlayerId; note: string }[] } = $props();
  const live = pokerRoom();
  const columns = $derived(Math.max(1, Math.ceil(Math.sqrt(cells.length / 3))));
  const rows = $derived(Math.max(1, Math.ceil(cells.length / columns)));
</script>

<ul style:--rows={rows} style:--columns={columns}>
  {#each cells as { playerId, note } (playerId)}
    <li><b class="grow">{live.nameOf(playerId)}</b><span>{note}</span></li>
  {/each}
</ul>

<style>
  ul {
    display: grid;
    flex: 1;
    grid-auto-columns: minmax(0, 24em);
    grid-auto-flow: column;
    grid-template-rows: repeat(var(--rows), auto);
    place-content: center;
    gap: 0.3em 0.8em;
    min-height: 0;
    font-size: min(1.6rem, 24vh / var(--rows), 4.4vw / var(--columns));
    line-height: 1.05;
  }

  li {
    display: flex;
    align-items: center;
    gap: 0.5em;
    padding: 0.35em 0.6em;
    border-radius: 0.5em;
    background: #0005;
  }

  span {
    color: var(--gold);
    white-space: nowrap;
  }
</style>
