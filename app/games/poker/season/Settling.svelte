<!-- @component What goes with tonight's payments: a shared cost, how I like to be paid, and earlier nights' debts. -->
<script lang="ts">
  import { locale, plural } from '#app/lib/text/formats.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { extrasOf } from '#shared/games/poker/bank/extras.ts';
  import type { Night } from '#shared/games/poker/bank/night.ts';
  import { rollable } from '#shared/games/poker/season/debts.ts';
  import { pokerRoom } from '../live.ts';
  import Pairs from '../forms/Pairs.svelte';
  import Payments from '../ledger/Payments.svelte';

  const day = new Intl.DateTimeFormat(locale, { dateStyle: 'medium' });

  const { night }: { night: Night } = $props();
  const live = pokerRoom();
  const { you, earlier } = $derived(live.room);
  const isOpen = $derived(live.health !== 'refused');
  const isHosting = $derived(you.isHost && isOpen);
  const owing = $derived(earlier.filter(({ settlement }) => settlement.length > 0).reverse());
  const isOwed = $derived(
    [night, ...owing].some(({ settlement }) => settlement.some(({ to }) => to === you.playerId)),
  );
  const toRoll = $derived(owing.flatMap((old) => rollable(old, night)).length);
  const hasRolled = $derived(extrasOf(night).some(({ type }) => type === 'carried-in'));
  let open = $state<'cost' | 'pay-to' | null>(null);
  const onclose = (): void => void (open = null);
</script>

<div class="stack">
  <Pairs>
    {#if isHosting && night.chipValue}
      <button class="button" onclick={() => (open = 'cost')}>Add a shared cost</button>
    {/if}
    {#if isOpen && you.playerId && !live.isLocal}
      <button class={['button', { quiet: !isOwed }]} onclick={() => (open = 'pay-to')}>How to pay me</button>
    {/if}
  </Pairs>
  {#if owing.length > 0}
    <section aria-label="Still owed from earlier nights">
      <h3>Still owed from earlier nights</h3>
      {#each owing as old (old.night)}
        {#if old.closedAt}<p class="hint">{day.format(old.closedAt)}</p>{/if}
        <Payments night={old} isBrief />
      {/each}
    </section>
  {/if}
  {#if isHosting && toRoll > 0}
    <SendButton send={() => live.send('owner_roll_debts', {})}>
      {plural(toRoll, ['Roll # debt into tonight’s payments', 'Roll # debts into tonight’s payments'])}
    </SendButton>
  {/if}
  {#if isHosting && hasRolled}
    <SendButton class="button quiet" send={() => live.send('owner_unroll_debts', {})}>
      Keep earlier debts apart
    </SendButton>
  {/if}
</div>
{#if open === 'cost' && night.chipValue}
  {const value = $derived(night.chipValue)}
  <Loaded from={import('./CostSheet.svelte')}>
    {#snippet children({ default: CostSheet })}<CostSheet {value} {onclose} />{/snippet}
  </Loaded>
{:else if open === 'pay-to' && you.playerId}
  {const playerId = $derived(you.playerId)}
  <Loaded from={import('./PayToSheet.svelte')}>
    {#snippet children({ default: PayToSheet })}<PayToSheet {playerId} {onclose} />{/snippet}
  </Loaded>
{/if}
