<!-- @component This device's language. Each is named in itself, beside a globe, for someone who cannot read the rest. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { toast } from '#app/lib/ui/toast.svelte.ts';
  import { changeLanguage } from './change-language.ts';

  const { look }: { look: 'row' | 'button' | 'icon' } = $props();
  const { lang, dataset } = document.documentElement;
  // The stretched language of the tests has no name, and is not offered.
  const offered = (dataset.languages ?? '').split(' ').filter((tag) => nameOf(tag));
  let chosen = $state(lang);

  function nameOf(tag: string): string {
    const name = new Intl.DisplayNames(tag, { type: 'language', fallback: 'none' }).of(tag) ?? '';
    return name.charAt(0).toUpperCase() + name.slice(1);
  }

  async function choose(tag: string): Promise<void> {
    chosen = tag;
    const problem = await changeLanguage(tag);
    if (problem === null) return;
    chosen = lang;
    toast(problem);
  }
</script>

{#if offered.length > 1}
  <div class={['picker', look === 'row' ? 'wraps' : 'button quiet']} aria-busy={chosen !== lang}>
    {#if look === 'row'}<b class="grow" aria-hidden="true">Language</b>{/if}
    <Icon name="globe" />
    {#if look !== 'icon'}<span lang={chosen} aria-hidden="true">{nameOf(chosen)}</span>{/if}
    <select aria-label="Language" disabled={chosen !== lang} bind:value={() => chosen, choose}>
      {#each offered as tag (tag)}<option value={tag} lang={tag}>{nameOf(tag)}</option>{/each}
    </select>
  </div>
{/if}

<style>
  .picker {
    position: relative;
  }

  .picker:focus-within {
    outline: 3px solid var(--focus);
  }

  /* The phone's own list opens from anywhere on it. */
  select {
    position: absolute;
    inset: 0;
    width: 100%;
    height: 100%;
    font-size: max(1rem, 16px);
    opacity: 0;
    cursor: pointer;
  }
</style>
