<!-- @component Cards with no room. The address holds the whole set, and says which screen shows it. -->
<script lang="ts">
  import { afterNavigate, goto } from '$app/navigation';
  import { page } from '$app/state';
  import Page from '#app/lib/ui/Page.svelte';
  import { holdsScreens } from '#app/lib/ui/tap-guard.ts';
  import { isReadable } from '../packs/translate.svelte.ts';
  import '../wood.css';
  import { fullLink, lastSetup } from './open-link.ts';
  import PlayCard from './PlayCard.svelte';
  import PrintCards from './print/PrintCards.svelte';
  import { readLink } from './read-link.ts';
  import SetUpCards from './SetUpCards.svelte';

  const fragment = $derived(page.url.hash.slice(1));
  const redirect = $derived(fullLink(fragment));
  const link = $derived(readLink(fragment));
  const hasWords = $derived(typeof link.setup?.source !== 'string' || isReadable(link.setup.source));
  let hasArrived = $state(false);
  let isFromRoom = $state(false);

  afterNavigate(({ type, from }) => {
    hasArrived = true;
    isFromRoom = type === 'link' && /^\/(game|play)\b/.test(from?.route.id ?? '');
  });
  $effect(() => {
    if (hasArrived && redirect) void goto(redirect, { replaceState: true });
  });
</script>

<div data-game="challenge-bingo" {@attach holdsScreens}>
  {#if link.setup && link.screen === 'play'}
    {#if hasWords}{#key fragment}<PlayCard setup={link.setup} />{/key}{/if}
  {:else if link.setup && link.screen === 'print'}
    {#if hasWords}<PrintCards setup={link.setup} {isFromRoom} />{/if}
  {:else if link.setup}
    <SetUpCards setup={link.setup} />
  {:else if !redirect}
    <Page title="Bingo cards">
      <p class="error" role="alert">{link.problem}</p>
      <a class="button" href="/cards" onclick={() => (lastSetup.value = '')}>Make other cards</a>
    </Page>
  {/if}
</div>
