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
  import { hasRealChips, hasRealPlay } from '#shared/games/poker/real-chips/table.ts';
  import ChipsChoice from '../real-chips/ChipsChoice.svelte';
  import { decimalsOf } from '#shared/games/poker/bank/money.ts';
  import { stakesUnit } from '#shared/games/poker/bank/stakes.ts';
  import CurrencyField from '../ledger/CurrencyField.svelte';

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
  const isReal = $derived(hasRealChips(live.room));
  const hasBegun = $derived(isReal ? stage === 'playing' || hasRealPlay(live.room) : stage !== 'lobby');
  const isUnplayed = $derived(!hasBegun && handNumber === 1 && ledger.every(({ net }) => net === 0));
  const mayRestack = $derived(
    isUnplayed && draft.buyIn !== opened.buyIn && players.some(({ stack }) => stack !== draft.buyIn),
  );

  const unit = $derived(stakesUnit(draft.chipValue, false));
  const decimals = $derived(unit?.decimals ?? 0);
  const currency = $derived(unit?.currency);

  function setCurrency(code: string): void {
    draft.chipValue = code ? { chips: 1, money: 1, currency: code, decimals: decimalsOf(code) } : null;
  }

  const buyInHint = $derived(
    draft.chipValue && draft.buyIn
      ? `Each player starts with ${purchase(draft.buyIn, draft.chipValue)}.`
      : 'The chips that each player starts with.',
  );

  // A program may have set less, and that must not stop the host from changing something else.
  const isAsOpened = $derived(hasBegun && draft.bigBlind === opened.bigBlind);
  const leastBuyIn = $derived(Math.min(draft.bigBlind ?? 1, isAsOpened ? opened.buyIn : Infinity));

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
  {#if isUnplayed}<ChipsChoice />{/if}
  {#if live.room.tournament}
    <p>The tournament sets the blinds and the stacks.</p>
  {:else}
    {#if isUnplayed}<CurrencyField label="Stakes in" bind:currency={() => currency ?? '', setCurrency} />{/if}
    <div class="pair">
      <AmountField
        {decimals}
        {currency}
        label="Small blind"
        bind:value={() => draft.smallBlind, (to) => setBlind('smallBlind', to)}
      />
      <AmountField
        {decimals}
        {currency}
        label="Big blind"
        bind:value={() => draft.bigBlind, (to) => setBlind('bigBlind', to)}
      />
    </div>
    <AmountField
      {decimals}
      {currency}
      label="Buy-in"
      hint={buyInHint}
      min={leastBuyIn}
      tooLittle="The buy-in must be at least the big blind."
      bind:value={draft.buyIn}
    />
    {#if mayRestack}
      <Toggle
        label="Those already seated start with it too"
        checked={restack}
        onchange={(is) => (restack = is)}
      />
    {/if}
  {/if}
  {#if !live.isLocal && !isReal}
    <label class="field">
      <span>Who deals and awards pots?</span>
      <select class="input" bind:value={draft.dealing}>
        <option value="host">The host</option>
        <option value="anyone">Anyone seated</option>
      </select>
    </label>
  {/if}
  {#if (all && !isReal) || error}
    <Loaded from={import('./HouseRules.svelte')}>
      {#snippet children({ default: HouseRules })}<HouseRules {decimals} bind:draft />{/snippet}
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
