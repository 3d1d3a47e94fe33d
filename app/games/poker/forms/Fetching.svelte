<!-- @component History lives in the room, so it says what it is waiting for. -->
<script lang="ts">
  import { pokerRoom } from '../live.ts';

  const { what }: { what: string } = $props();
  const live = pokerRoom();
</script>

<p role="status">
  {#if live.health === 'live'}
    Fetching {what}...
  {:else if live.health === 'refused'}
    The room has closed, and {what} went with it.
  {:else}
    Waiting for a connection to fetch {what}...
  {/if}
</p>
