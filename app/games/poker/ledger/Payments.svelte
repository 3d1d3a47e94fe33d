<!-- @component The payments still due, mine first, then those made. The host and the two players can tick and untick. -->
<script lang="ts">
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import { isUndecided, type Night, type Payment, type PaymentMade } from '#shared/games/poker/bank/night.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { pokerRoom } from '../live.ts';
  import { actingAs } from '../rebuys/acting-as.ts';
  import { amountOf } from '../forms/amounts.ts';
  import Extras from '../season/Extras.svelte';
  import PayTo from '../season/PayTo.svelte';

  /** `isBrief` lists only what is due. */
  const { night, isBrief = false }: { night: Night; isBrief?: boolean } = $props();
  const live = pokerRoom();
  const { you } = $derived(live.room);
  const { settlement, payments, chipValue } = $derived(night);
  const mySeatIn = ({ from, to }: Payment): PlayerId | undefined =>
    [from, to].find((id) => id === you.playerId || id in you.seats);
  const mayTick = (payment: Payment): boolean =>
    (you.isHost || mySeatIn(payment) !== undefined) && live.health !== 'refused';
  const sender = (payment: Payment): SendOptions => (you.isHost ? {} : actingAs(live, mySeatIn(payment)));
  const due = $derived(settlement.toSorted((a, b) => Number(!mySeatIn(a)) - Number(!mySeatIn(b))));
  // Ticking one off slides the next under the finger.
  const meaning = $derived(JSON.stringify(settlement));

  const whoPays = ({ from, to }: Payment): string => `${live.nameOf(from)} pays ${live.nameOf(to)}`;
  const whoPaid = ({ from, to }: Payment): string => `${live.nameOf(from)} paid ${live.nameOf(to)}`;

  function toMe({ from, to }: Payment): string | null {
    if (live.isLocal) return null;
    if (from === you.playerId) return `You pay ${live.nameOf(to)}`;
    return to === you.playerId ? `${live.nameOf(from)} pays you` : null;
  }

  function isSending({ from, to }: Payment): boolean {
    return live
      .sending('mark_paid')
      .some(({ payload }) => payload.from === from && payload.to === to && payload.night === night.night);
  }

  async function tickOff(payment: Payment): Promise<void> {
    if (isSending(payment)) return;
    await live.send('mark_paid', { ...payment, night: night.night }, sender(payment));
  }

  async function untick(payment: PaymentMade): Promise<void> {
    const { id, from, to } = payment;
    const detail = `It says that ${live.nameOf(from)} paid ${live.nameOf(to)} ${amountOf(payment, chipValue)}. Untick it if that did not happen.`;
    if (!(await confirm({ title: 'Untick this payment?', detail, action: 'It was not paid' }))) return;
    await live.send('unmark_paid', { id, from, to, night: night.night }, sender(payment));
  }
</script>

<ul class="list" aria-label={isBrief ? 'Unpaid' : 'Payments'}>
  {#each due as payment (`${payment.from}:${payment.to}`)}
    {const who = $derived(whoPays(payment))}
    <li>
      <span class="grow payment">
        <span>{toMe(payment) ?? who}</span> <b>{amountOf(payment, chipValue)}</b>
      </span>
      {#if mayTick(payment)}
        <SteadyButton
          class="button"
          {meaning}
          aria-label="Tick off: {who}"
          aria-busy={isSending(payment)}
          onclick={() => tickOff(payment)}
        >
          Tick off
        </SteadyButton>
      {/if}
      <PayTo {payment} />
    </li>
  {:else}
    {#if !isUndecided(night)}<li><Icon name="check" />All square. Nobody owes anything.</li>{/if}
  {/each}
</ul>
{#if !isBrief}<Extras {night} />{/if}
{#if payments.length > 0 && !isBrief}
  <ul class="list made" aria-label="Already paid">
    {#each payments as payment (payment.id)}
      {const who = $derived(whoPaid(payment))}
      <li>
        <span class="grow payment"><span>{who}</span> <b>{amountOf(payment, chipValue)}</b></span>
        {#if mayTick(payment)}
          <SendButton class="button quiet" aria-label="Untick: {who}" send={() => untick(payment)}>
            Untick
          </SendButton>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  li {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: var(--space-1);
    padding-block: calc(var(--space-1) * 1.5);
  }

  li:has(> :global(svg)) {
    flex-wrap: nowrap;
    justify-content: start;
  }

  .made {
    border-top: 1px solid var(--edge);
    color: var(--soft-ink);
  }

  .payment {
    display: flex;
    flex-basis: 8em;
    flex-wrap: wrap;
    align-items: baseline;
    justify-content: end;
    column-gap: var(--space-2);
    line-height: 1.25;
  }

  .payment span {
    flex: 1 7em;
  }

  b {
    font-size: 1.125em;
    white-space: nowrap;
  }
</style>
