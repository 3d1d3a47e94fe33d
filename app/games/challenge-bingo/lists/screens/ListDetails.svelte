<!-- @component One list, with the ways to pass it on. Its children are the actions that come first. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import { linkTo } from '#app/lib/room/frame/invite-link.svelte.ts';
  import { share } from '#app/lib/ui/clipboard.ts';
  import { downloadCsv } from '#app/lib/ui/download.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import type { ChallengeList } from '#shared/games/challenge-bingo/challenges.ts';
  import { encodeList } from '../list-link.ts';
  import { listAsCsv } from '../write-list.ts';
  import { boardsFilled, challengeCount, difficultyName } from './words.ts';

  const { list, children }: { list: ChallengeList; children: Snippet } = $props();
  const encoded = $derived(encodeList(list));
  const url = $derived(linkTo(`/lists#${encoded}`));
  // On localhost the address has to be fetched, which a tap on Share cannot wait for.
  $effect(() => void url);
</script>

<div>
  <h2 dir="auto">{list.title}</h2>
  <b>{challengeCount(list.challenges.length)}</b>
  <p class="hint">{boardsFilled(list.challenges.length)}</p>
</div>
<div class="actions">
  {@render children()}
  <button class="button" onclick={() => share({ url }, 'Link')}>
    <Icon name="share" />Share
  </button>
  <button class="button" onclick={() => downloadCsv(`${list.title}.csv`, listAsCsv(list))}>
    <Icon name="download" />Export
  </button>
  <a class="button wide" href="/cards#{encoded}">Print cards, or play offline</a>
</div>
<ul class="list" aria-label="Challenges">
  {#if list.hasFreeCentre}<li><b>Free centre</b></li>{/if}
  {#each list.challenges as { text, difficulty }, index (index)}
    <li>
      <span class="grow" dir="auto">{text}</span>
      {#if difficulty}<span class="tag">{difficultyName(difficulty)}</span>{/if}
    </li>
  {/each}
</ul>

<style>
  h2 {
    margin-bottom: var(--space-1);
    font-size: var(--text-large);
  }

  .actions {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-3) var(--space-2);
  }

  .actions > :global(*) {
    flex: 1 max(40%, 8rem);
  }

  .actions > :global(:is(.primary, .wide)) {
    flex-basis: 100%;
  }

  li {
    min-height: 2.25rem;
  }

  li > .grow {
    overflow: hidden;
  }
</style>
