<script lang="ts">
  import { untrack } from 'svelte';
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { ChipValue } from '#shared/games/poker/bank/money.ts';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import type { Answer } from '#shared/protocol/messages.ts';
  import { pokerRoom } from '../live.ts';
  import AmountField from '../forms/AmountField.svelte';
  import { inUnit } from '../forms/amounts.ts';
  import SendForm from '../forms/SendForm.svelte';
  import PickPeople from './PickPeople.svelte';

  const { value, onclose }: { value: ChipValue; onclose: () => void } = $props();
  const live = pokerRoom();
  const id = $props.id();
  const { night, ledger, people, ownerId } = untrack(() => live.room);
  const players = ledger.map(({ playerId }) => playerId);
  const everyone = people.filter((one) => players.includes(one.id) || !one.gone).map((one) => one.id);
  let what = $state('');
  let money = $state<number | null>(null);
  let paidBy = $state(ownerId);
  let among = $state(everyone.filter((one) => players.includes(one)));

  async function send(options: SendOptions): Promise<Answer | null> {
    if (money === null) return null;
    const cost = { what, money, currency: value.currency, paidBy, among: [...among], night };
    return live.send('owner_add_cost', cost, options);
  }
</script>

<Sheet title="Add a shared cost" {onclose}>
  <SendForm action="Add it to the payments" disabled={among.length === 0} {send} onsent={onclose}>
    <div class="field">
      <label for="{id}-what">What for</label>
      <input
        id="{id}-what"
        class="input"
        dir="auto"
        placeholder="Pizza"
        autocomplete="off"
        required
        maxlength={POKER_LIMITS.titleCharacters}
        bind:value={what}
      />
    </div>
    <AmountField
      label="Cost in {value.currency}"
      decimals={value.decimals}
      currency={value.currency}
      max={POKER_LIMITS.costMoney}
      bind:value={money}
    />
    <div class="field">
      <label for="{id}-payer">Paid by</label>
      <select id="{id}-payer" class="input" bind:value={paidBy}>
        {#each everyone as one (one)}<option value={one}>{live.nameOf(one)}</option>{/each}
      </select>
    </div>
    <PickPeople legend="Shared by" people={everyone} bind:picked={among} />
    {#if money !== null && among.length > 0}
      {const each = $derived(inUnit(Math.round(money / among.length), value))}
      <p class="hint">{money % among.length === 0 ? `${each} each.` : `About ${each} each.`}</p>
    {/if}
  </SendForm>
</Sheet>
