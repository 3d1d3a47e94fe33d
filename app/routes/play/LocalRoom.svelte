<script lang="ts">
  import { onMount } from 'svelte';
  import { gameEntry } from '#app/games/registry.ts';
  import { LOCAL, localPlatform } from '#app/lib/local/local-room.ts';
  import { resumeAt, stopResuming } from '#app/lib/phone/identity.ts';
  import { hasUnsaved } from '#app/lib/phone/storage.ts';
  import NotFound from '#app/lib/room/join/NotFound.svelte';
  import { LiveRoom, provideRoom } from '#app/lib/room/state/live-room.svelte.ts';
  import Room from '#app/lib/room/frame/Room.svelte';
  import { toast } from '#app/lib/ui/toast.svelte.ts';

  const { ondeleted }: { ondeleted: () => void } = $props();
  const live = provideRoom(new LiveRoom(localPlatform(), gameEntry, LOCAL));
  const isOver = $derived(live.health === 'refused' || (live.isLoaded && live.room.stage === 'ended'));
  const fault = $derived(live.health === 'refused' && live.trouble?.code !== 'ROOM_DELETED' && live.trouble);
  const isUnsaved = $derived(live.isLoaded && live.room.revision > 0 && hasUnsaved());

  onMount(() => {
    live.client.connect();
    return () => live.client.close();
  });

  $effect(() => (isOver ? stopResuming('/play') : resumeAt('/play')));
  $effect(() => void (live.health === 'refused' && !fault && ondeleted()));
  $effect(() => void (isUnsaved && toast('This browser is not saving the game. Keep this page open.')));
</script>

{#if fault}
  <NotFound message={live.explain(fault)} />
{:else if live.isLoaded}
  <Room />
{/if}
