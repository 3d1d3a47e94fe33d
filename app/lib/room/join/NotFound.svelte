<script lang="ts">
  import Page from '#app/lib/ui/Page.svelte';

  const { message, onretry }: { message: string; onretry?: () => void } = $props();
</script>

<Page title="No game here">
  <p class="card" role="alert">{message}</p>
  <span class="grow"></span>
  {#if onretry}<button class="button" onclick={onretry}>Try again</button>{/if}
  <a class="button primary" href="/">Back to Home</a>
</Page>
