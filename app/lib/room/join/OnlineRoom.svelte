<!-- @component Connects to a room, and shows the way in or the room itself. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { resumeAt, session, stopResuming } from '#app/lib/phone/identity.ts';
  import { forgetRoom, noteVisit } from '#app/lib/phone/recent.ts';
  import { platformFor } from '#app/lib/phone/platform.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import ConnectionBar from '../frame/ConnectionBar.svelte';
  import JoinForm from './JoinForm.svelte';
  import { LiveRoom, provideRoom } from '../state/live-room.svelte.ts';
  import { loadRoom } from './load-room.ts';
  import Refused from './Refused.svelte';
  import { stayConnected } from '../state/stay-connected.ts';
  import { sendWaitingTaps, stopSendingTaps } from '../state/waiting-taps.ts';

  const GONE_FOR_GOOD = ['GAME_NOT_FOUND', 'ROOM_DELETED', 'REMOVED'];

  const props: { code: string } = $props();
  const code = untrack(() => props.code);
  const live = provideRoom(new LiveRoom(platformFor(code), { code, session: session() }));
  let isWatching = $state(false);

  const me = $derived(live.isLoaded ? live.person(live.room.you.playerId) : undefined);
  const isIn = $derived(Boolean(me?.name && !me.gone));
  const hasEnded = $derived(live.isLoaded && live.room.stage === 'ended');
  // The result of a night that has ended stays on the phone after its room has gone.
  const refusal = $derived(live.health === 'refused' && !hasEnded ? live.trouble : null);
  const showsRoom = $derived(isIn || isWatching || hasEnded);

  const loadScreens = (): ReturnType<typeof loadRoom> => loadRoom(untrack(() => live.room.game));

  onMount(() => {
    noteVisit(code);
    stopSendingTaps(code);
    const disconnect = stayConnected(live.client);
    return () => {
      disconnect();
      if (live.client.pending.length > 0 && live.client.room?.you.playerId) sendWaitingTaps(code);
    };
  });

  // Fetched while a newcomer types their name. A failure is shown when the room is wanted.
  $effect(() => void (live.isLoaded && !showsRoom && loadScreens().catch(() => undefined)));

  $effect(() => {
    if (refusal && GONE_FOR_GOOD.includes(refusal.code)) forgetRoom(code);
    else if (isIn && !hasEnded) resumeAt(`/game/${code}`);
    else if (live.isLoaded) stopResuming(`/game/${code}`);
  });
</script>

{#if refusal}
  <Refused problem={refusal} />
{:else if !live.isLoaded}
  <Page title="Finding the game"><p>Looking for <b>{code}</b>...</p></Page>
{:else if showsRoom}
  <Loaded from={loadScreens()}>
    {#snippet children({ default: Room })}<Room onjoin={() => (isWatching = false)} />{/snippet}
  </Loaded>
{:else}
  <JoinForm onwatch={() => (isWatching = true)} />
{/if}
<ConnectionBar />
