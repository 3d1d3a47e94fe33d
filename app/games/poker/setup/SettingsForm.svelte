<!-- @component The stakes and who deals, and with `all` every other table setting. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { changesIn, type Draft } from './draft.ts';

  interface Props {
    /** For the button that sends it. */
    id: string;
    all?: boolean;
    onsaved: () => unknown;
    isSending: boolean;
  }

  let { id, all = false, onsaved, isSending = $bindable() }: Props = $props();
  const live = pokerRoom();
  const opened = untrack(() => live.room.settings);
  let draft = $state<Draft>({ ...opened });

  let error = $state('');

  function setBlind(blind: 'smallBlind' | 'bigBlind', amount: number | null): void {
    draft[blind] = amount;
    if (blind === 'smallBlind' && amount !== null && !draft.customBlinds) draft.bigBlind = 2 * amount;
  }

  async function save(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (isSending) return;
    isSending = true;
    const changes = changesIn(draft, opened);
    const answer = changes && (await live.send('owner_update_config', changes, { quiet: true }));
    error = answer && !answer.success ? answer.error.message : '';
    if (!error) await onsaved();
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
    <AmountField label="Buy-in" hint="The chips that each player starts with." bind:value={draft.buyIn} />
  {/if}
  {#if !live.isLocal}
    <label class="field">
      Who deals and awards pots?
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
