<!-- @component Keeps a host present in their real lobby while they practise, and says when someone joins it. -->
<script lang="ts">
  import { onMount } from 'svelte';
  import { session } from '#app/lib/phone/identity.ts';
  import { platformFor } from '#app/lib/phone/platform.ts';
  import { memoryStorage } from '#app/lib/phone/storage.ts';
  import { stayConnected } from '#app/lib/room/state/stay-connected.ts';
  import { plural } from '#app/lib/text/formats.ts';
  import { Client } from '#shared/client/client.ts';

  const { code }: { code: string } = $props();
  let count = $state(0);

  onMount(() => {
    const client: Client = new Client(
      { ...platformFor(code), storage: memoryStorage() },
      {
        code,
        session: session(),
        onAnswer: () => undefined,
        onChange() {
          const { room } = client;
          count = room?.people.filter(({ id, gone }) => id !== room.you.playerId && !gone).length ?? 0;
        },
      },
    );
    return stayConnected(client);
  });
</script>

<div role="status" class={{ unseen: count === 0 }}>
  {#if count > 0}
    <a class="button primary" href="/game/{code}">
      {plural(count, ['# friend has joined your game', '# friends have joined your game'])}
    </a>
  {/if}
</div>

<style>
  div {
    align-self: center;
    padding-inline: var(--space-2);
  }
</style>
