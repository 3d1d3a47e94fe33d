<!-- @component The room on a TV or a tablet in the middle of the table. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { page } from '$app/state';
  import { gameEntry } from '#app/games/registry.ts';
  import { session } from '#app/lib/phone/identity.ts';
  import { keepAwake } from '#app/lib/phone/awake.ts';
  import { platformFor } from '#app/lib/phone/platform.ts';
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import Page from '#app/lib/ui/Page.svelte';
  import ConnectionBar from '../frame/ConnectionBar.svelte';
  import AskForCode from './AskForCode.svelte';
  import AskForKey from './AskForKey.svelte';
  import DisplayStage from './DisplayStage.svelte';
  import { LiveRoom, provideRoom } from '../state/live-room.svelte.ts';
  import Refused from '../join/Refused.svelte';
  import { stayConnected } from '../state/stay-connected.ts';

  const props: { code: string } = $props();
  const code = untrack(() => props.code);
  const credentials = { displayKey: page.url.searchParams.get('key') ?? undefined };
  const live = provideRoom(
    new LiveRoom(platformFor(code), gameEntry, { code, session: session(), display: true, credentials }),
  );

  onMount(() => stayConnected(live.client));
  onMount(keepAwake);

  // An update of the server drops the socket, so each change in its health is a reason to look.
  const health = $derived(live.health);
  $effect(() => void (health !== 'connecting' && untrack(() => updates.check())));

  // Nobody is there to press Update. It waits for a pause, since a reload silences speech until the next tap.
  const isInPlay = $derived(health !== 'refused' && live.isLoaded && live.room.stage === 'playing');
  $effect(() => void (updates.ready && !isInPlay && untrack(() => updates.apply())));
</script>

{#if live.refusal?.code === 'ROOM_LOCKED'}
  <AskForKey />
{:else if live.refusal?.code === 'GAME_NOT_FOUND' || live.refusal?.code === 'ROOM_DELETED'}
  <AskForCode tried={code} error={live.explain(live.refusal)} onretry={() => live.client.connect()} />
{:else if live.refusal}
  <Refused problem={live.refusal} />
{:else if live.isLoaded}
  <DisplayStage />
{:else}
  <Page title="Finding the game"><p>Looking for <b>{code}</b>...</p></Page>
{/if}
<ConnectionBar />
