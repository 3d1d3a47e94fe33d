<!-- @component The table on a TV, under what it is waiting for and beside what it is playing for. -->
<script lang="ts">
  import Headline from '#app/lib/room/display/Headline.svelte';
  import { theShow } from '#app/lib/room/display/show.svelte.ts';
  import { chips, pokerRoom } from '../live.ts';
  import { promptFor } from '../table/prompt.ts';
  import Table from '../table/Table.svelte';
  import Panel from './Panel.svelte';

  const FEW = 6;

  const live = pokerRoom();
  const show = theShow();
  const { turn, handId, players } = $derived(live.room);
  const { headline, detail, instruction } = $derived(promptFor(live, show.people));
</script>

<div class="hand">
  <Panel />
  <section class={{ isRoomy: players.length <= FEW }}>
    <!-- The news has the last move. -->
    <Headline text={headline}>
      {#if !handId}{detail}{/if}
      {#if instruction}<span class="instruction">{instruction}</span>{/if}
      {#if turn && turn.toCall > 0}<span>{chips(turn.toCall)} to call</span>{/if}
    </Headline>
    <Table />
  </section>
</div>

<style>
  .hand,
  section {
    display: flex;
    flex: 1;
    flex-direction: column;
    gap: 0.3rem;
    min-width: 0;
  }

  section :global(.pot .row) {
    font-size: 2.6em;
  }

  .isRoomy :global(div.table) {
    font-size: min(3.4cqw, 5.6cqh);
  }

  @media (orientation: landscape) {
    .hand {
      flex-direction: row;
      gap: 1rem;
    }
  }
</style>
