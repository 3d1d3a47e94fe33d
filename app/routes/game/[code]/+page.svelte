<script lang="ts">
  import Door from '#app/lib/room/Door.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

{#key data.code}<Door code={data.code} />{/key}
