<!-- @component History lives in the room, so it says what it is waiting for. -->
<script lang="ts">
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
</script>

<p role="status">
  {#if live.health === 'live'}
    Fetching this from the room...
  {:else if live.health === 'refused'}
    The room has closed, and its history went with it.
  {:else}
    Waiting for a connection to fetch this...
  {/if}
</p>
