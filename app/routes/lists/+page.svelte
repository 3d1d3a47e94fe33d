<script lang="ts">
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { library } from '#app/games/challenge-bingo/lists/library.svelte.ts';
  import { decodeList, encodeList } from '#app/games/challenge-bingo/lists/list-link.ts';
  import { newListId, savedLists } from '#app/games/challenge-bingo/lists/saved-lists.ts';
  import ListDetails from '#app/games/challenge-bingo/lists/screens/ListDetails.svelte';
  import Lists from '#app/games/challenge-bingo/lists/screens/Lists.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import type { ChallengeList } from '#shared/games/challenge-bingo/challenges.ts';

  const shared = $derived(page.url.hash ? decodeList(page.url.hash.slice(1)) : null);

  function isSaved(list: ChallengeList): boolean {
    return savedLists().map(encodeList).includes(encodeList(list));
  }

  async function keep(list: ChallengeList): Promise<void> {
    if (!isSaved(list)) library.save({ id: newListId(), ...list });
    await goto('/lists', { replaceState: true });
  }
</script>

{#if !shared}
  <Page title="Bingo lists"><Lists /></Page>
{:else}
  <Page title="A shared list">
    {#if shared.list}
      {const list = $derived(shared.list)}
      <ListDetails {list}>
        <button class="button primary" onclick={() => keep(list)}>
          {isSaved(list) ? 'Already saved: see your lists' : 'Save to your lists'}
        </button>
      </ListDetails>
    {:else}
      <p class="error grow" role="alert">{shared.problem}</p>
      <a class="button" href="/lists">Your lists</a>
    {/if}
  </Page>
{/if}
