<!-- @component The stakes and who deals, and with `all` every other table setting. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import type { Answer } from '#shared/protocol/messages.ts';
  import { pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { purchase } from '../forms/amounts.ts';
  import { changesIn, type Changes, type Draft } from './draft.ts';

  interface Props {
    /** For the button that sends it. */
    id: string;
    all?: boolean;
    /** The changes may be none. Null if there is then nothing to send. */
    send: (changes: Changes) => Promise<Answer> | null;
    onsaved?: () => void;
    isSending: boolean;
  }

  let { id, all = false, send, onsaved, isSending = $bindable() }: Props = $props();
  const live = pokerRoom();
  const opened = untrack(() => live.room.settings);
  let draft = $state<Draft>({ ...opened });
  let restack = $state(true);
  let error = $state('');

  const { players, ledger, handNumber, stage } = $derived(live.room);
  const isUnplayed = $derived(stage === 'lobby' && handNumber === 1 && ledger.every(({ net }) => net === 0));
  const mayRestack = $derived(
    isUnplayed && draft.buyIn !== opened.buyIn && players.some(({ stack }) => stack !== draft.buyIn),
  );

  const buyInHint = $derived(
    opened.chipValue && draft.buyIn
      ? `Each player starts with ${purchase(draft.buyIn, opened.chipValue)}.`
      : 'The chips that each player starts with.',
  );

  function setBlind(blind: 'smallBlind' | 'bigBlind', amount: number | null): void {
    draft[blind] = amount;
    if (blind === 'smallBlind' && amount !== null && !draft.customBlinds) draft.bigBlind = 2 * amount;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const answer = await send({ ...changesIn(draft, opened), ...(mayRestack && restack && { restack }) });
    error = answer && !answer.success ? live.explain(answer.error) : '';
    if (!error) onsaved?.();
    isSending = false;
  }
</script>

<form {id} class="card stack" onsubmit={save}>
  {#if live.room.tournament}
    <p>The tournament sets the blinds and the stacks.</p>
  {:else}
    <div class="pair">
      <AmountField
        label="Small blind"
        bind:value={() => draft.smallBlind, (to) => setBlind('smallBlind', to)}
      />
      <AmountField label="Big blind" bind:value={() => draft.bigBlind, (to) => setBlind('bigBlind', to)} />
    </div>
    <AmountField label="Buy-in" hint={buyInHint} bind:value={draft.buyIn} />
    {#if mayRestack}
      <Toggle
        label="Those already seated start with it too"
        checked={restack}
        onchange={(is) => (restack = is)}
      />
    {/if}
  {/if}
  {#if !live.isLocal}
    <label class="field">
      <span>Who deals and awards pots?</span>
      <select class="input" bind:value={draft.dealing}>
        <option value="host">The host</option>
        <option value="anyone">Anyone seated</option>
      </select>
    </label>
  {/if}
  {#if all || error}
    <Loaded from={import('./HouseRules.svelte')}>
      {#snippet children({ default: HouseRules })}<HouseRules bind:draft />{/snippet}
    </Loaded>
  {/if}
  {#if error}<p class="error" role="alert">{error}</p>{/if}
</form>

<style>
  .card :global(.pair) {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(7rem, 1fr));
    gap: var(--space-3);
  }
</style>
