<script lang="ts">
  import Page from '#app/lib/ui/Page.svelte';

  const { message }: { message: string } = $props();
</script>

<Page title="No game here">
  <p class="card" role="alert">{message}</p>
  <span class="grow"></span>
  <a class="button primary" href="/">Back to Home</a>
</Page>
