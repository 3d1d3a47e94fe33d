<script lang="ts">
  import { chips, pokerRoom } from './live.ts';

  const live = pokerRoom();
</script>

<ul>
  {#each live.room.players as { id, stack } (id)}<li>{live.nameOf(id)} {chips(stack)}</li>{/each}
</ul>
