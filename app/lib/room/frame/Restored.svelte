<!-- @component Says that the server has lost what this phone saw, until the player has read it. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
</script>

{#if live.wasRestored}
  <div class="card row" role="alert">
    <p class="grow">
      <b>The server went back to an older copy of this game.</b> Some of the latest play is missing, so check it
      and enter it again.
    </p>
    <button class="button quiet" aria-label="Dismiss" onclick={() => live.client.dismissRestore()}>
      <Icon name="close" />
    </button>
  </div>
{/if}

<style>
  div {
    flex: none;
    margin-inline: var(--space-2);
    padding: var(--space-1) 0 var(--space-1) var(--space-3);
    font-size: var(--text-small);
  }
</style>
