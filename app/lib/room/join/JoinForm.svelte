<script lang="ts">
  import { onMount } from 'svelte';
  import { myName } from '#app/lib/phone/preferences.svelte.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import NameField from '#app/lib/ui/NameField.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import { cleanText, nameProblem } from '#shared/protocol/names.ts';
  import { prospectOf } from '#shared/protocol/prospect.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import { explain } from '#app/lib/text/say.svelte.ts';
  import { earlyName, takeOverEarlyForm } from './early-form.ts';

  const OFFERS = {
    next: { words: 'You can watch, and be dealt in at the next chance.', action: 'Watch and play next' },
    queue: { words: 'You can watch, and get in line in case someone leaves.', action: 'Wait for a seat' },
    none: { words: 'You can watch.', action: 'Join to watch' },
  };

  const { onwatch }: { onwatch: () => void } = $props();
  const live = liveRoom();
  const room = $derived(live.room);
  const offer = $derived(OFFERS[prospectOf(room, room.you.playerId)]);
  const host = $derived(live.nameOf(room.ownerId));
  const others = $derived(
    room.people.filter(({ id, name, gone }) => name && !gone && id !== room.you.playerId),
  );

  let name = $state(earlyName()?.value || live.person(live.room.you.playerId)?.name || myName.value);
  const price = $derived(live.game.priceToSit?.(room));
  let form = $state<HTMLFormElement>();
  let error = $state('');
  let isJoining = $state(false);
  let takenName = $state<string | null>(null);
  let showsSeats = $state(false);
  const isLockedOut = $derived(room.locked && !room.you.playerId);

  onMount(() => {
    // An early tap was made without seeing a price, or that the table is full.
    if (takeOverEarlyForm(form?.querySelector('input')) && form && !room.closed) void join(!price);
  });

  function submit(event: SubmitEvent): void {
    event.preventDefault();
    void join(true);
  }

  async function join(acceptStakes: boolean): Promise<void> {
    const chosen = cleanText(name);
    error = explain(nameProblem(chosen));
    if (error || isJoining) return;
    isJoining = true;
    myName.value = chosen;
    const payload = { name: chosen, wait: room.closed !== null, acceptStakes };
    const answer = await live.send('player_join', payload, { quiet: true });
    isJoining = false;
    takenName = !answer.success && answer.error.code === 'NAME_TAKEN' ? chosen : null;
    // A table that has just filled or started says so above the form.
    if (!answer.success && answer.error.code !== room.closed?.code) error = live.explain(answer.error);
  }

  function joinAsNew(): void {
    showsSeats = false;
    if (room.you.claim) void live.send('cancel_claim', {});
  }
</script>

<Page title={live.game.name}>
  <p class="row">
    <img src="/games/{room.game}.svg" alt="" width="48" height="48" />
    <span class="grow">
      <b>{room.id}</b><br />
      {others.length > 1 ? `Hosted by ${host}, with ${others.length - 1} more` : `Hosted by ${host}`}
    </span>
  </p>
  {#if isLockedOut}
    <p class="card" role="alert">The host has locked this game. Ask them to unlock it.</p>
  {:else if !showsSeats && !room.you.claim}
    {#if room.closed}
      <p class="card" role="alert">
        <b>{live.explain(room.closed)}</b>
        {offer.words}
      </p>
    {/if}
    {#if price}<p class="card">{price}</p>{/if}
    <form class="stack" onsubmit={submit} bind:this={form}>
      <NameField bind:value={name} bind:error />
      <button class="button primary" aria-busy={isJoining}>
        {room.closed ? offer.action : 'Join Game'}
      </button>
    </form>
  {/if}
  {#if showsSeats || room.you.claim || (error && takenName)}
    <Loaded from={import('./Reclaim.svelte')}>
      {#snippet children({ default: Reclaim })}<Reclaim only={showsSeats ? null : takenName} />{/snippet}
    </Loaded>
  {/if}
  {#if room.you.claim ? room.you.claim.denied : showsSeats}
    <button class="button quiet" onclick={joinAsNew}>Join as someone new</button>
  {:else if !room.you.claim}
    <button class="button quiet" onclick={() => (showsSeats = true)}>Already playing? Get your seat</button>
  {/if}
  <span class="grow"></span>
  <div class="row">
    {#if !isLockedOut && !room.you.claim}<button class="button quiet grow" onclick={onwatch}>
        Just watch
      </button>{/if}
    <a class="button quiet grow" href="/">Back to Home</a>
  </div>
</Page>
