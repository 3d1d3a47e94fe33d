<script lang="ts">
  import { onMount } from 'svelte';
  import { goto } from '$app/navigation';
  import { page } from '$app/state';
  import { api, NO_NETWORK } from '#app/lib/phone/api.ts';
  import { session } from '#app/lib/phone/identity.ts';
  import { myName } from '#app/lib/phone/preferences.svelte.ts';
  import { language } from '#app/lib/text/formats.ts';
  import GamePicker from '#app/lib/ui/GamePicker.svelte';
  import NameField from '#app/lib/ui/NameField.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import QuotaNotice from '#app/lib/quota/QuotaNotice.svelte';
  import { cleanText, nameProblem } from '#shared/protocol/names.ts';
  import { QUOTA_SPENT, type Problem, type WordedProblem } from '#shared/protocol/refusal.ts';
  import { randomToken, secureRandom } from '#shared/random.ts';
  import { gameInAddress } from '../game-in-address.ts';
  import { explain } from '#app/lib/text/say.svelte.ts';

  // The same for every try from this page, so a reply that got lost makes no second room.
  const requestId = randomToken(16, secureRandom);
  let name = $state(myName.value);
  let game = $state(gameInAddress());
  let nameError = $state('');
  let problem = $state<Problem | WordedProblem | null>(null);
  let isCreating = $state(false);

  async function create(event?: SubmitEvent): Promise<void> {
    event?.preventDefault();
    nameError = explain(nameProblem(cleanText(name)));
    if (nameError || isCreating) return;
    isCreating = true;
    myName.value = cleanText(name);
    const reply = await api<{ roomId: string }>('rooms', {
      game,
      name,
      language,
      session: session(),
      requestId,
    });
    if (reply.error) problem = reply.error;
    else await goto(`/game/${reply.roomId}`, { replaceState: true });
    isCreating = false;
  }

  // Practice has chosen the game already, so a phone that knows its name has nothing left to ask.
  onMount(() => void (page.url.searchParams.has('now') && name && create()));
</script>

<div class="page">
  <Page title="New game">
    <form class="stack grow" onsubmit={create}>
      <NameField bind:value={name} bind:error={nameError} />
      <GamePicker bind:value={game} wide />
      <span class="grow gap"></span>
      {#if problem && problem.code !== QUOTA_SPENT.code}
        <p class="error" role="alert">{explain(problem)}</p>
        {#if problem.code === NO_NETWORK.code}
          <a class="button" href="/play?game={game}">Play on this device</a>
        {/if}
      {/if}
      <button class="button primary" aria-busy={isCreating}>Create</button>
    </form>
  </Page>
</div>

{#if problem?.code === QUOTA_SPENT.code}<QuotaNotice {game} onclose={() => (problem = null)} />{/if}

<style>
  @media (min-width: 56rem) {
    .page {
      --column: 56rem;
    }

    .gap {
      flex: none;
    }

    form > :global(.field),
    .button {
      width: calc((100% - 2 * var(--space-4)) / 3);
    }

    .button {
      align-self: end;
    }
  }
</style>
