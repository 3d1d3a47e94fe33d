<script lang="ts">
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import { ordinal, purchase } from '../../forms/amounts.ts';
  import { pokerRoom } from '../../live.ts';
  import type { Entrant } from './entrants.ts';

  type Command = 'owner_buy_in' | 'owner_add_on' | 'owner_knock_out' | 'owner_cash_out';

  const { entrant }: { entrant: Entrant } = $props();
  const live = pokerRoom();
  const { playerId, hasEntered, isIn, isGone, hasAddOn, place, chair } = $derived(entrant);
  const { you, tournament, closed, settings, usualBuyIn } = $derived(live.room);
  const name = $derived(live.nameOf(playerId));
  const mayBuy = $derived(you.isHost && !isGone && (hasEntered ? tournament?.rebuysOpen : !closed));

  const note = $derived.by(() => {
    if (place) return `Out in ${ordinal(place)} place`;
    if (!hasEntered) return 'Not entered';
    return chair ? `Table ${chair.table}, seat ${chair.seat}` : '';
  });
  // @wc-include
  const buying = $derived(hasEntered ? 'Rebuy' : 'Enter');

  /** These cost money, and Rebuy comes up where Knock out was just tapped. */
  async function send(type: Command, label: string): Promise<void> {
    const { revision: moment } = live.room;
    const isExtra = type === 'owner_add_on' || (type === 'owner_buy_in' && hasEntered);
    const detail = purchase(usualBuyIn, settings.chipValue);
    if (isExtra && !(await confirm({ title: name, detail, action: label }))) return;
    await live.send(type, { playerId }, { moment });
  }
</script>

{#snippet action(type: Command, label: string)}
  {const isSending = $derived(live.sending(type).some(({ payload }) => payload.playerId === playerId))}
  <SteadyButton
    class="button"
    meaning={type}
    aria-label="{label}: {name}"
    aria-busy={isSending}
    onclick={() => isSending || send(type, label)}
  >
    {label}
  </SteadyButton>
{/snippet}

<li class="wraps">
  <span class={['grow', { isOut: !isIn }]}><b>{name}</b><span class="hint">{note}</span></span>
  {#if !isIn}
    {#if mayBuy}{@render action('owner_buy_in', buying)}{/if}
  {:else if tournament?.started}
    {#if mayBuy && !hasAddOn}{@render action('owner_add_on', 'Add-on')}{/if}
    {#if you.runsPlay}{@render action('owner_knock_out', 'Knock out')}{/if}
  {:else if you.isHost}
    {@render action('owner_cash_out', 'Withdraw')}
  {/if}
</li>

<style>
  li {
    gap: var(--space-2);
    min-height: calc(var(--tap) + var(--space-2));

    :global(.button) {
      flex: none;
      padding-inline: var(--space-2);
      font-size: var(--text-small);
    }
  }

  .hint {
    display: block;
  }

  .isOut b {
    color: var(--soft-ink);
    font-weight: 400;
  }
</style>
