<!-- @component The room will not have this phone: why, and what can be done about it. -->
<script lang="ts">
  import { updates } from '#app/lib/phone/updates.svelte.ts';
  import NameField from '#app/lib/ui/NameField.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import type { Problem } from '#shared/protocol/refusal.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import NotFound from './NotFound.svelte';

  const KNOCK_EVERY_MS = 3000;

  const { problem }: { problem: Problem } = $props();
  const live = liveRoom();
  let name = $state('');
  let askedAs = $state('');

  function ask(event: SubmitEvent): void {
    event.preventDefault();
    askedAs = name;
  }

  $effect(() => {
    if (!askedAs) return;
    live.client.knock(askedAs);
    const timer = setInterval(() => live.client.connect(), KNOCK_EVERY_MS);
    return () => clearInterval(timer);
  });
</script>

{#if problem.code === 'UPDATE_REQUIRED'}
  <Page title="Time to update">
    <p class="card" role="alert">{problem.message} Your seat and your taps are kept.</p>
    <span class="grow"></span>
    <button class="button primary" onclick={() => updates.apply()}>Update</button>
  </Page>
{:else if problem.code === 'ROOM_LOCKED'}
  <Page title="This game is locked">
    <p class="card" role="alert">{problem.message} Ask them to unlock it.</p>
    <button class="button" onclick={() => live.client.connect()}>Try again</button>
    <form class="stack" onsubmit={ask}>
      <NameField label="Already playing? Your name in the game" bind:value={name} error="" />
      <button class="button">Ask for my seat</button>
      {#if askedAs}<p role="status">Waiting for the table to approve this phone...</p>{/if}
    </form>
  </Page>
{:else}
  <NotFound message={problem.message} />
{/if}
