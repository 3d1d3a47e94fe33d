<!-- @component The room on a TV or a tablet in the middle of the table. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { session } from '#app/lib/phone/identity.ts';
  import { keepAwake } from '#app/lib/phone/awake.ts';
  import { worldOf } from '#app/lib/phone/world.ts';
  import Page from '#app/lib/ui/Page.svelte';
  import ConnectionBar from './ConnectionBar.svelte';
  import DisplayStage from './DisplayStage.svelte';
  import { LiveRoom, provideRoom } from './live-room.svelte.ts';
  import Refused from './Refused.svelte';
  import { stayConnected } from './stay-connected.ts';

  const props: { code: string } = $props();
  const code = untrack(() => props.code);
  const live = provideRoom(new LiveRoom(worldOf(code), { code, session: session(), display: true }));

  onMount(() => stayConnected(live.client));
  onMount(keepAwake);
</script>

{#if live.health === 'refused' && live.trouble}
  <Refused problem={live.trouble} />
{:else if live.isLoaded}
  <DisplayStage />
{:else}
  <Page title="Finding the game"><p>Looking for <b>{code}</b>...</p></Page>
{/if}
<ConnectionBar />
