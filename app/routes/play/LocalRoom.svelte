<script lang="ts">
  import { onMount } from 'svelte';
  import { LOCAL, localPlatform } from '#app/lib/local/local-room.ts';
  import { resumeAt, stopResuming } from '#app/lib/phone/identity.ts';
  import { hasUnsaved } from '#app/lib/phone/storage.ts';
  import { LiveRoom, provideRoom } from '#app/lib/room/state/live-room.svelte.ts';
  import Room from '#app/lib/room/frame/Room.svelte';
  import { toast } from '#app/lib/ui/toast.svelte.ts';
  import { SERVER_BUSY } from '#shared/protocol/refusal.ts';

  const STORAGE_FULL = 'This device’s storage is full, so that tap was not played. The game so far is safe.';

  const { ondeleted }: { ondeleted: () => void } = $props();
  const live = provideRoom(new LiveRoom(localPlatform(), LOCAL));
  const isOver = $derived(live.health === 'refused' || (live.isLoaded && live.room.stage === 'ended'));
  const isUnsaved = $derived(live.isLoaded && live.room.revision > 0 && hasUnsaved());

  onMount(() => {
    live.client.connect();
    return () => live.client.close();
  });

  $effect(() => (isOver ? stopResuming('/play') : resumeAt('/play')));
  $effect(() => void (live.health === 'refused' && ondeleted()));
  $effect(() => void (isUnsaved && toast('This browser is not saving the game. Keep this page open.')));
  $effect(() => void (live.trouble?.code === SERVER_BUSY.code && toast(STORAGE_FULL)));
</script>

{#if live.isLoaded}<Room />{/if}
