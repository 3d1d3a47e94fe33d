<!-- @component The payments still due, mine first. The host and the two players can tick one off. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import type { Payment } from '#shared/games/poker/state.ts';
  import { pokerRoom } from '../live.ts';
  import { actingAs } from '../rebuys/acting-as.ts';
  import { amountOf } from '../forms/amounts.ts';

  const live = pokerRoom();
  const { you, settlement, settings } = $derived(live.room);
  const mySeatIn = ({ from, to }: Payment): string | undefined => [from, to].find((id) => id in you.seats);
  const payments = $derived(settlement.toSorted((a, b) => Number(!mySeatIn(a)) - Number(!mySeatIn(b))));
  // Ticking one off slides the next under the finger.
  const meaning = $derived(JSON.stringify(settlement));

  function toMe({ from, to }: Payment): string | null {
    if (live.isLocal) return null;
    if (from === you.playerId) return `You pay ${live.nameOf(to)}`;
    return to === you.playerId ? `${live.nameOf(from)} pays you` : null;
  }

  function isSending({ from, to }: Payment): boolean {
    return live.sending('mark_paid').some(({ payload }) => payload.from === from && payload.to === to);
  }

  function tickOff(payment: Payment): void {
    if (isSending(payment)) return;
    const { from, to, amount } = payment;
    void live.send('mark_paid', { from, to, amount }, you.isHost ? {} : actingAs(live, mySeatIn(payment)));
  }
</script>

<ul class="list" aria-label="Payments">
  {#each payments as payment (`${payment.from} ${payment.to}`)}
    {const who = $derived(`${live.nameOf(payment.from)} pays ${live.nameOf(payment.to)}`)}
    <li>
      <span class="grow payment">
        <span>{toMe(payment) ?? who}</span> <b>{amountOf(payment, settings.chipValue)}</b>
      </span>
      {#if (you.isHost || mySeatIn(payment)) && live.health !== 'refused'}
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
    </li>
  {:else}
    <li><Icon name="check" />All square. Nobody owes anything.</li>
  {/each}
</ul>

<style>
  li {
    flex-wrap: wrap;
    justify-content: end;
    row-gap: var(--space-1);
    padding-block: calc(var(--space-1) * 1.5);
  }

  li:has(:global(svg)) {
    flex-wrap: nowrap;
    justify-content: start;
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
