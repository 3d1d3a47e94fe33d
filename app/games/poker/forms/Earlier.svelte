<!-- @component The foot of a list that is fetched a page at a time. It fetches the first. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import Fetching from '#app/lib/room/menu/Fetching.svelte';

  const PAGE = 25;

  interface Props {
    pages: { isLoading: boolean; hasMore: boolean; loadMore(limit: number): Promise<void> };
    /** Said when there is nothing in the list, and nothing more to fetch. */
    empty: string | false;
  }

  const { pages, empty }: Props = $props();

  onMount(() => void pages.loadMore(PAGE));
</script>

{#if pages.isLoading}
  <Fetching />
{:else if pages.hasMore}
  <button class="button" onclick={() => pages.loadMore(PAGE)}>Show earlier</button>
{:else if empty}
  <p>{empty}</p>
{/if}
