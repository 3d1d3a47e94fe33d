<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { pathToResume } from '#app/lib/phone/identity.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';

  let isStaying = $state(false);

  // Home stays in the history beneath the game, so that the back button has somewhere to ask about.
  afterNavigate(async ({ type }) => {
    const path = type === 'enter' ? pathToResume() : null;
    if (path) await goto(path, { keepFocus: true, noScroll: true });
    isStaying = true;
  });
</script>

<svelte:head><title>Tableside</title></svelte:head>

{#if isStaying}
  <Loaded from={import('./Home.svelte')}>
    {#snippet children({ default: Home })}<Home />{/snippet}
  </Loaded>
{/if}
