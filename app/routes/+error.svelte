<script lang="ts">
  import { page } from '$app/state';
  import { removeEarlyForm } from '#app/lib/room/join/early-form.ts';
  import NotFound from '#app/lib/room/join/NotFound.svelte';
  import { explain } from '#app/lib/text/say.svelte.ts';
  import LoadFailed from '#app/lib/ui/LoadFailed.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import { GAME_NOT_FOUND } from '#shared/protocol/refusal.ts';

  removeEarlyForm();
</script>

{#if page.status === 404}
  <NotFound message={explain(GAME_NOT_FOUND)} />
{:else}
  <Page title="Tableside"><LoadFailed /></Page>
{/if}
