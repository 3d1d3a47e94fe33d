<!-- @component Shows a few people as they are, and a crowd as its first few with a way to find the rest. -->
<script lang="ts" generics="Item extends { name: string }">
  import type { Snippet } from 'svelte';
  import { plural } from '#app/lib/text/formats.ts';
  import { CROWD_ABOVE } from '#shared/protocol/limits.ts';
  import { nameKey } from '#shared/protocol/names.ts';

  const FIRST_FEW = 6;

  const { people, children }: { people: Item[]; children: Snippet<[Item[]]> } = $props();
  let sought = $state('');
  let showsAll = $state(false);

  const plain = (name: string): string =>
    nameKey(name)
      .normalize('NFD')
      .replace(/\p{Mn}/gu, '');
  const found = $derived(sought ? people.filter(({ name }) => plain(name).includes(plain(sought))) : people);
  const isCrowd = $derived(people.length > CROWD_ABOVE || sought !== '');
  const shown = $derived(isCrowd && !showsAll ? found.slice(0, FIRST_FEW) : found);
</script>

{#if isCrowd}
  <label class="field">
    Find a name
    <input class="input" type="search" dir="auto" autocomplete="off" spellcheck="false" bind:value={sought} />
  </label>
{/if}
{#if shown.length > 0}
  {@render children(shown)}
{:else if sought}
  <p role="status">Nobody here has that name.</p>
{/if}
{#if shown.length < found.length}
  <button class="button quiet" onclick={() => (showsAll = true)}>
    {plural(found.length - shown.length, ['Show # more', 'Show # more'])}
  </button>
{/if}
