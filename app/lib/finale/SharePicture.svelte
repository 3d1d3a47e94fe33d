<script lang="ts">
  import { untrack } from 'svelte';
  import { shareFile } from '#app/lib/ui/download.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import LoadFailed from '#app/lib/ui/LoadFailed.svelte';
  import type { Finale } from './finale.ts';

  const { finale, isMain = false }: { finale: Finale; isMain?: boolean } = $props();
  const contents = $derived(JSON.stringify(finale));
  // Drawn ahead, because an iPhone opens its share sheet only during the tap.
  const picture = $derived.by(() => {
    void contents;
    const shown = untrack(() => finale);
    return import('./picture/picture.ts').then(({ pictureOf }) => pictureOf(shown));
  });
</script>

{#snippet button(file?: File)}
  <button class={['button', { primary: isMain }]} disabled={!file} onclick={() => file && shareFile(file)}>
    <Icon name="share" />Share picture
  </button>
{/snippet}

{#await picture}
  {@render button()}
{:then file}
  {@render button(file)}
{:catch}
  <LoadFailed />
{/await}
