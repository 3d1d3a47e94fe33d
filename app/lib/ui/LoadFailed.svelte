<!-- @component Some code did not arrive: the wifi is down, or the server now has only a newer version's. -->
<script lang="ts">
  import { isCached } from '#app/lib/loading.ts';
  import { hasUnsaved } from '#app/lib/phone/storage.ts';
  import { updates } from '#app/lib/phone/updates.svelte.ts';

  void updates.check().then(() => {
    if (updates.ready && !isCached() && !hasUnsaved()) void updates.apply();
  });
</script>

<div class="card stack" role="alert">
  {#if updates.ready}
    <p>Tableside has been updated, and this part needs the new version.</p>
    <button class="button" onclick={() => updates.apply()}>Update</button>
  {:else}
    <p>This part of the app could not be loaded. Check the wifi: nothing has been lost.</p>
    <button class="button" onclick={() => location.reload()}>Try again</button>
  {/if}
</div>
