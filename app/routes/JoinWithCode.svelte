<script lang="ts">
  import { goto } from '$app/navigation';
  import { api, NO_NETWORK } from '#app/lib/phone/api.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { parseCode } from '#shared/protocol/codes.ts';
  import { GAME_NOT_FOUND, QUOTA_SPENT } from '#shared/protocol/refusal.ts';
  import { explain } from '#app/lib/text/say.svelte.ts';
  import { cardsPathIn } from './cards-path.ts';

  let typed = $state('');
  let error = $state('');
  let isLooking = $state(false);
  let isScanning = $state(false);

  async function join(event?: SubmitEvent): Promise<void> {
    event?.preventDefault();
    const cardsPath = cardsPathIn(typed);
    if (cardsPath) return goto(cardsPath);
    const code = parseCode(typed);
    isLooking = true;
    const problem = code ? (await api(`rooms/${code}`)).error : GAME_NOT_FOUND;
    // With the server out of reach the game's own page does better: it has the phone's copy, and keeps trying.
    if (problem && ![NO_NETWORK.code, QUOTA_SPENT.code].includes(problem.code)) error = explain(problem);
    else await goto(`/game/${code}${/#key=\w*/.exec(typed)?.[0] ?? ''}`);
    isLooking = false;
  }

  function scanned(text: string): void {
    isScanning = false;
    typed = text;
    void join();
  }
</script>

<form class="card stack" onsubmit={join}>
  <label for="code"><b>Join with Code</b></label>
  <div class="row">
    <input
      id="code"
      class="input"
      placeholder="6 letters"
      autocomplete="off"
      autocapitalize="characters"
      enterkeyhint="go"
      spellcheck="false"
      aria-invalid={error !== ''}
      aria-describedby="code-error"
      bind:value={typed}
      oninput={() => (error = '')}
    />
    <button class="button" aria-busy={isLooking}>Join</button>
  </div>
  {#if error}<p id="code-error" class="error" role="alert">{error}</p>{/if}
  {#if navigator.mediaDevices}
    <button type="button" class="button" onclick={() => (isScanning = true)}>
      <Icon name="scan" />Scan QR code
    </button>
  {/if}
</form>

{#if isScanning}
  <Loaded from={import('./Scanner.svelte')}>
    {#snippet children({ default: Scanner })}<Scanner
        onscan={scanned}
        onclose={() => (isScanning = false)}
      />{/snippet}
  </Loaded>
{/if}

<style>
  form {
    gap: var(--space-2);
  }

  input:not(:placeholder-shown) {
    font-family: ui-monospace, monospace;
    font-weight: 700;
    letter-spacing: 0.12em;
    text-transform: uppercase;
  }

  .row button {
    flex: none;
    padding-inline: var(--space-5);
  }
</style>
