<!-- @component One player's night. For the host, their name is the button that buys them in, until they are counted. -->
<script lang="ts">
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';
  import { signed, worth } from '../../forms/amounts.ts';
  import { pokerRoom } from '../../live.ts';
  import type { BankLine } from './lines.ts';

  const { line, amount, oncount }: { line: BankLine; amount: number; oncount: () => void } = $props();
  const live = pokerRoom();
  const { playerId, boughtIn, cashedOut, net, isPlaying, mayBuy } = $derived(line);
  const value = $derived(live.room.settings.chipValue);
  const name = $derived(live.nameOf(playerId));
  const price = $derived(worth(amount, value));
  const isCounted = $derived(boughtIn > 0 && !isPlaying);
  const isSending = $derived(
    live.sending('owner_buy_in').some(({ payload }) => payload.playerId === playerId),
  );
</script>

{#snippet figures()}
  <span class="grow">
    <b>{name}</b>
    <span class="hint">
      {#if boughtIn === 0}
        Not bought in
      {:else if cashedOut > 0 || isCounted}
        In {worth(boughtIn, value)} · Out {worth(cashedOut, value)}
      {:else}
        In {worth(boughtIn, value)}
      {/if}
    </span>
  </span>
  {#if isCounted}<b>{signed(net, value)}</b>{/if}
{/snippet}

<li class="wraps">
  {#if !live.room.you.isHost}
    {@render figures()}
  {:else if isCounted}
    {@render figures()}
    <button class="button" aria-label="Recount {name}" onclick={oncount}>Recount</button>
  {:else}
    <SteadyButton
      class="row grow buy wraps"
      meaning="{boughtIn} {price}"
      disabled={!mayBuy}
      aria-busy={isSending}
      onclick={() => isSending || live.send('owner_buy_in', { playerId, amount })}
    >
      {@render figures()}
      {#if mayBuy}<span class="tag">{boughtIn > 0 ? `Rebuy ${price}` : `Buy in ${price}`}</span>{/if}
    </SteadyButton>
    <button class="button" aria-label="Cash out {name}" disabled={boughtIn === 0} onclick={oncount}>
      Cash out
    </button>
  {/if}
</li>

<style>
  li {
    gap: 0 var(--space-2);

    :global(.buy) {
      flex-basis: 13em;
      min-height: var(--tap);
      text-align: start;
    }

    :global(.buy[aria-busy='true']) {
      opacity: 0.6;
    }
  }

  .hint {
    display: block;
  }

  .tag {
    padding-block: var(--space-1);
    background: var(--gold);
    color: var(--on-gold);
    font-size: var(--text-small);
    max-width: min-content;
    line-height: 1.1;
    text-align: center;
    overflow-wrap: normal;
    white-space: normal;
  }

  .button {
    flex: none;
    min-width: 5.5rem;
    padding-inline: var(--space-2);
    font-size: var(--text-small);
  }
</style>
