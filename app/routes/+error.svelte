<script lang="ts">
  import { page } from '$app/state';
  import { removeEarlyForm } from '#app/lib/room/join/early-form.ts';
  import NotFound from '#app/lib/room/join/NotFound.svelte';
  import LoadFailed from '#app/lib/ui/LoadFailed.svelte';
  import Page from '#app/lib/ui/Page.svelte';

  removeEarlyForm();
</script>

{#if page.status === 404}
  <NotFound message={page.error?.message ?? ''} />
{:else}
  <Page title="Tableside"><LoadFailed /></Page>
{/if}
