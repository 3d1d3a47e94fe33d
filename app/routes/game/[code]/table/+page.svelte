<script lang="ts">
  import Display from '#app/lib/room/display/Display.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

{#key data.code}<Display code={data.code} />{/key}
