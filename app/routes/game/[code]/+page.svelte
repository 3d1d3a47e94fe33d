<script lang="ts">
  import OnlineRoom from '#app/lib/room/join/OnlineRoom.svelte';
  import type { PageProps } from './$types';

  const { data }: PageProps = $props();
</script>

{#key data.code}<OnlineRoom code={data.code} />{/key}
