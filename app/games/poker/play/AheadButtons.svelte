<!-- @component While others act: what I will do when my turn comes. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import { chips, myPlayer, pokerRoom } from '../live.ts';
  import TableButton from './TableButton.svelte';
  import { allInQuestion } from './turn.ts';

  const { price }: { price: number } = $props();
  const live = pokerRoom();
  const chosen = $derived(live.seat?.advance?.action);
  const choices = $derived([
    { action: 'check-fold', label: price > 0 ? 'Fold' : 'Check/fold' },
    { action: 'call', label: price > 0 ? `Call ${chips(price)}` : 'Check' },
  ] as const);

  async function toggle(wish: 'check-fold' | 'call'): Promise<void> {
    const payload = { action: wish === chosen ? null : wish, amount: price };
    const options = { moment: live.room.revision, as: live.actingFor };
    const isAllIn = payload.action === 'call' && price === myPlayer(live)?.stack;
    if (!isAllIn || (await confirm(allInQuestion(price))))
      await live.send('set_advance_action', payload, options);
  }
</script>

{#if live.cover}
  <TableButton class="ahead" meaning={live.seatId ?? ''} note="Choose in advance" send={() => live.uncover()}>
    <span>I’m {live.nameOf(live.seatId)}</span>
  </TableButton>
{:else}
  {#each choices as { action, label } (action)}
    <TableButton
      class="ahead"
      meaning="{live.seatId}:{live.room.phase}:{label}:{chosen}"
      aria-pressed={chosen === action}
      note={chosen === action ? 'on my turn' : 'in advance'}
      send={() => toggle(action)}
    >
      <span>
        {#if chosen === action}<Icon name="check" />{/if}{label}
      </span>
    </TableButton>
  {/each}
{/if}

<style>
  span {
    --icon: 1em;
    display: inline-flex;
    align-items: center;
    font-size: 0.875rem;
  }
</style>
