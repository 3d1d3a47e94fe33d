<!-- @component Offers the host's key once, at the first pause after something has been played. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { amendVisit, visitTo } from '#app/lib/phone/recent.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const live = liveRoom();
  const code = untrack(() => live.room.id);
  const { stage, you } = $derived(live.room);
  const isPause = $derived(stage === 'between' || stage === 'ended');
  let height = $state(innerHeight);
  // A sideways phone has no row to spare, so there it waits for another pause.
  const isDue = $derived(isPause && you.hosting?.hasKey === false && height > 500);
  let isOffered = $state(false);
  let isOpen = $state(false);

  $effect(() => {
    isOffered = isDue && !visitTo(code)?.keyOffered;
    if (isDue) amendVisit(code, { keyOffered: true });
  });

  function open(): void {
    [isOffered, isOpen] = [false, true];
  }
</script>

<svelte:window onresize={() => (height = innerHeight)} />

{#if isOffered}
  <button class="button offer" onclick={open}>Just in case, save the host’s key</button>
{/if}
{#if isOpen}
  <Sheet title="Host’s key" onclose={() => (isOpen = false)}>
    <Loaded from={import('./HostKey.svelte')}>
      {#snippet children({ default: HostKey })}<HostKey />{/snippet}
    </Loaded>
  </Sheet>
{/if}
