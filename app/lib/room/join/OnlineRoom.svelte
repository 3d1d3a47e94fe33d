<!-- @component Connects to a room, and shows the way in or the room itself. -->
<script lang="ts">
  import { onMount, untrack } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { gameEntry } from '#app/games/registry.ts';
  import { resumeAt, session, stopResuming } from '#app/lib/phone/identity.ts';
  import { amendVisit, forgetRoom, noteVisit, visitTo } from '#app/lib/phone/recent.ts';
  import { platformFor } from '#app/lib/phone/platform.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import { toast } from '#app/lib/ui/toast.svelte.ts';
  import ConnectionBar from '../frame/ConnectionBar.svelte';
  import { earlyForm, removeEarlyForm } from './early-form.ts';
  import JoinForm from './JoinForm.svelte';
  import { LiveRoom, provideRoom } from '../state/live-room.svelte.ts';
  import { loadRoom } from './load-room.ts';
  import Refused from './Refused.svelte';
  import { stayConnected } from '../state/stay-connected.ts';
  import { sendWaitingTaps, stopSendingTaps } from '../state/waiting-taps.ts';

  const GONE_FOR_GOOD = ['GAME_NOT_FOUND', 'ROOM_DELETED', 'REMOVED'];

  const props: { code: string } = $props();
  const code = untrack(() => props.code);
  const hostKey = $derived(/^#key=(.*)/.exec(page.url.hash)?.[1]);
  const live = provideRoom(
    new LiveRoom(platformFor(code), gameEntry, {
      code,
      session: session(),
      credentials: untrack(() => ({ hostKey })),
    }),
  );
  /** Null until this phone has chosen between watching and joining. */
  let isWatching = $state<boolean | null>(visitTo(code)?.watching || null);

  const me = $derived(live.isLoaded ? live.person(live.room.you.playerId) : undefined);
  const isIn = $derived(Boolean(me?.name && !me.gone));
  const hasEnded = $derived(live.isLoaded && live.room.stage === 'ended');
  const isGoneForGood = $derived(GONE_FOR_GOOD.includes(live.refusal?.code ?? ''));
  // The result of a night that has ended stays on the phone after its room has gone.
  const refusal = $derived(hasEnded && isGoneForGood ? null : live.refusal);
  const showsRoom = $derived(isIn || (live.isLoaded && !live.room.you.claim && (isWatching ?? hasEnded)));

  function watch(watching: boolean): void {
    isWatching = watching;
    amendVisit(code, { watching });
  }

  const loadScreens = (): ReturnType<typeof loadRoom> => loadRoom(untrack(() => live.room.game));

  onMount(() => {
    noteVisit(code);
    stopSendingTaps(code);
    const disconnect = stayConnected(live.client);
    return () => {
      removeEarlyForm();
      disconnect();
      if (live.client.pending.length > 0 && live.client.room?.you.playerId) sendWaitingTaps(code);
    };
  });

  $effect(() => void ((refusal || showsRoom) && removeEarlyForm()));

  // Fetched while a newcomer types their name. A failure is shown when the room is wanted.
  $effect(() => void (live.isLoaded && !showsRoom && loadScreens().catch(() => undefined)));

  $effect(() => {
    if (refusal && isGoneForGood) forgetRoom(code);
    else if (isIn && !hasEnded) resumeAt(`/game/${code}`);
    else if (live.isLoaded) stopResuming(`/game/${code}`);
  });

  $effect(() => amendVisit(code, { deleted: live.refusal?.code === 'ROOM_DELETED' }));

  // A key can also be opened over a page that is showing already.
  $effect(() => void (hostKey && untrack(() => live.refusal && live.client.rejoinWith({ hostKey }))));

  let hadSeat = false;
  $effect(() => {
    if (hadSeat && !me) toast('This phone has been signed out of its seat.');
    hadSeat = me !== undefined;
  });
</script>

{#if refusal}
  <Refused problem={refusal} />
{:else if !live.isLoaded}
  {#if !earlyForm()}<Page title="Finding the game"><p>Looking for <b>{code}</b>...</p></Page>{/if}
{:else if hostKey !== undefined}
  <Loaded from={import('./UseHostKey.svelte')}>
    {#snippet children({ default: UseHostKey })}
      <UseHostKey key={hostKey} ondone={() => goto(`/game/${code}`, { replaceState: true })} />
    {/snippet}
  </Loaded>
{:else if showsRoom}
  <Loaded from={loadScreens()}>
    {#snippet children({ default: Room })}<Room onjoin={() => watch(false)} />{/snippet}
  </Loaded>
{:else}
  <JoinForm onwatch={() => watch(true)} />
{/if}
<ConnectionBar />
