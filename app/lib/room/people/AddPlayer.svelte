<!-- @component Lets the host add a seat for someone who has no phone. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import NameField from '#app/lib/ui/NameField.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';

  /** Where the host types in the whole table, the sheet stays open for the next name. */
  const { addsMany = false }: { addsMany?: boolean } = $props();
  const live = liveRoom();
  const price = $derived(live.game.priceToSit?.(live.room));
  let isOpen = $state(false);
  let name = $state('');
  let error = $state('');

  async function add(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    if (live.isSending('add_player')) return;
    const answer = await live.send('add_player', { name, acceptStakes: true }, { quiet: true });
    if (answer.success) [isOpen, name] = [addsMany, ''];
    else error = live.explain(answer.error);
  }
</script>

{#if live.room.you.isHost && !live.isPractice}
  <button class="button quiet" onclick={() => (isOpen = true)}>
    <Icon name="plus" />{live.isLocal ? 'Add a player' : 'Add a player without a phone'}
  </button>
{/if}

{#if isOpen}
  <Sheet title="Add a player" onclose={() => (isOpen = false)}>
    <form class="stack" onsubmit={add}>
      <NameField label="Their name" bind:value={name} bind:error />
      {#if price}<p>{price}</p>{/if}
      {#if !live.isLocal}
        <p class="hint">
          You play their seat, or give it to a neighbour. They can take it over on a phone later.
        </p>
      {/if}
      <button class="button primary" aria-busy={live.isSending('add_player')}>Add</button>
    </form>
  </Sheet>
{/if}
