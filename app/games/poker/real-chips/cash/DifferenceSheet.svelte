<!-- @component The table chooses how to share a count that does not add up, and sees what each way comes to. -->
<script lang="ts">
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { toMoneyTogether } from '#shared/games/poker/bank/money.ts';
  import {
    differenceOf,
    sharesOfDifference,
    WAYS_TO_SHARE,
    type Sharing,
  } from '#shared/games/poker/real-chips/difference.ts';
  import { signed, worth } from '../../forms/amounts.ts';
  import Pairs from '../../forms/Pairs.svelte';
  import SendForm from '../../forms/SendForm.svelte';
  import { pokerRoom } from '../../live.ts';

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const labels = {
    evenly: 'Evenly',
    'by-count': 'By chips counted',
    winners: 'Among the winners',
    'one-player': 'One player',
  };
  const { ledger } = $derived(live.room);
  const value = $derived(live.room.settings.chipValue);
  let how = $state<Sharing['how']>('evenly');
  let playerId = $state(live.room.ledger[0]?.playerId);

  const difference = $derived(differenceOf(ledger));
  const size = $derived(worth(Math.abs(difference), value));
  const shares = $derived(sharesOfDifference(ledger, { how, playerId }));
  const shown = $derived(shares && value ? toMoneyTogether(shares, value) : shares);
</script>

<Sheet title={difference < 0 ? `${size} short` : `${size} over`} {onclose}>
  <SendForm
    action="Share it and end the night"
    disabled={!shares}
    send={(options) => live.send('owner_share_difference', { how, playerId }, options)}
    onsent={onclose}
  >
    <p>
      {difference < 0
        ? 'Fewer chips were counted than handed out, so the bank has that much left to give back.'
        : 'More chips were counted than handed out, so that much has to come off. Was a rebuy missed?'}
    </p>
    <Pairs>
      {#each WAYS_TO_SHARE as way (way)}
        <button type="button" class="button" aria-pressed={how === way} onclick={() => (how = way)}>
          {labels[way]}
        </button>
      {/each}
    </Pairs>
    {#if how === 'one-player'}
      <select class="input" aria-label="Who takes it" bind:value={playerId}>
        {#each ledger as { playerId: id } (id)}<option value={id}>{live.nameOf(id)}</option>{/each}
      </select>
    {/if}
    {#if shown}
      <ul class="card list" aria-label="Shares">
        {#each ledger as { playerId: id }, index (id)}
          {#if shown[index]}
            <li class="wraps">
              <span class="grow">{live.nameOf(id)}</span><b>{signed(shown[index], value)}</b>
            </li>
          {/if}
        {/each}
      </ul>
    {:else}
      <p class="error" role="status">That leaves nobody to share it. Pick another way.</p>
    {/if}
    <button type="button" class="button" onclick={onclose}>Recount instead</button>
  </SendForm>
</Sheet>

<style>
  .card {
    --tap: 2.25rem;
    padding-block: var(--space-1);
  }
</style>
