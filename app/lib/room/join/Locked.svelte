<!-- @component Outside a locked room. A player on a new phone can still ask for their seat, by name. -->
<script lang="ts">
  import { page } from '$app/state';
  import NameField from '#app/lib/ui/NameField.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import type { LockedOut } from '#shared/protocol/messages.ts';
  import { fact } from '#shared/text/fact.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import ClaimStatus from './ClaimStatus.svelte';

  /** The room closes the socket each time, so the only way to hear the answer is to ask again. */
  const ASK_EVERY_MS = 3000;

  const { problem }: { problem: Pick<LockedOut, 'code' | 'claim' | 'notAsked'> } = $props();
  const live = liveRoom();
  const { claim, notAsked } = $derived(problem);
  const isWaiting = $derived(claim?.denied === false);
  let name = $state('');

  function ask(event: SubmitEvent): void {
    event.preventDefault();
    live.client.rejoinWith({ claimName: name });
  }

  $effect(() => {
    if (!isWaiting) return;
    const timer = setInterval(() => live.client.connect(), ASK_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

<Page title="This game is locked">
  {#if claim}
    <ClaimStatus {claim} />
    <button class="button" onclick={() => live.client.rejoinWith({ claimName: '' })}>
      {isWaiting ? 'Cancel request' : 'Start again'}
    </button>
  {:else}
    <p class="card" role="alert">The host has locked this game. Ask them to unlock it.</p>
    {#if page.url.hash.startsWith('#key=')}<p class="error">{live.say(fact('room.wrongKey'))}</p>{/if}
    <button class="button" onclick={() => live.client.connect()}>Try again</button>
    <form class="stack" onsubmit={ask}>
      <NameField
        label="Already playing? Your name in the game"
        bind:value={name}
        error={live.explain(notAsked ?? null)}
      />
      <button class="button">Ask for my seat</button>
    </form>
  {/if}
</Page>
