<script lang="ts">
  import { page } from '$app/state';
  import NotFound from '#app/lib/room/join/NotFound.svelte';

  const message = $derived(
    page.status === 404
      ? (page.error?.message ?? '')
      : 'This page could not be loaded. Check the wifi and try again.',
  );
</script>

<NotFound {message} />
