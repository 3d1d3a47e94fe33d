<!-- @component What a night's payments take in besides the poker: shared costs, and debts from other nights. -->
<script lang="ts">
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { extrasOf } from '#shared/games/poker/bank/extras.ts';
  import type { Night, SharedCost } from '#shared/games/poker/bank/night.ts';
  import { isolate } from '#shared/text/formats.ts';
  import { pokerRoom } from '../live.ts';
  import { describeExtra } from './extra-words.ts';

  const { night }: { night: Night } = $props();
  const live = pokerRoom();
  const extras = $derived(extrasOf(night));

  async function remove({ id, what }: SharedCost): Promise<void> {
    const detail = `The payments are worked out again without ${isolate(what)}.`;
    if (!(await confirm({ title: 'Remove this cost?', detail, action: 'Remove it' }))) return;
    await live.send('owner_remove_cost', { id, night: night.night });
  }
</script>

{#if extras.length > 0}
  <ul class="list" aria-label="Counted in the payments">
    {#each extras as extra (extra.id)}
      {const shown = $derived(extra.type === 'cost' ? { ...extra, what: isolate(extra.what) } : extra)}
      <li>
        <span class="grow hint">{describeExtra(shown, night.chipValue, (id) => live.nameOf(id))}</span>
        {#if extra.type === 'cost' && live.room.you.isHost}
          <SendButton class="button quiet" aria-label="Remove: {extra.what}" send={() => remove(extra)}>
            Remove
          </SendButton>
        {/if}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    border-top: 1px solid var(--edge);
  }
</style>
