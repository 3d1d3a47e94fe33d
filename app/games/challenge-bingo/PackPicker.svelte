<script lang="ts">
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { PackId } from '#shared/games/challenge-bingo/packs/index.ts';
  import { challengeRoom } from './live.ts';

  const live = challengeRoom();
  const { pack, packs, ownListLength, you } = $derived(live.room);
  const ownList = $derived(`Own list of ${ownListLength}`);
  let isEditing = $state(false);
</script>

{#if you.isHost}
  <label class="field">
    Challenges
    <select
      class="input"
      value={pack}
      onchange={({ currentTarget }) => live.send('choose_pack', { pack: currentTarget.value as PackId })}
    >
      {#each packs as { id, name } (id)}<option value={id}>{name}</option>{/each}
      {#if pack === 'own'}<option value="own">{ownList}</option>{/if}
    </select>
  </label>
  <button class="button" onclick={() => (isEditing = true)}>Your own list</button>
{:else}
  <p class="row"><b class="grow">Challenges</b>{packs.find(({ id }) => id === pack)?.name ?? ownList}</p>
{/if}

{#if isEditing}
  <Sheet title="Your own list" onclose={() => (isEditing = false)}>
    <Loaded from={import('./lists/ListEditor.svelte')}>
      {#snippet children({ default: ListEditor })}<ListEditor onused={() => (isEditing = false)} />{/snippet}
    </Loaded>
  </Sheet>
{/if}
