<script lang="ts">
  import { number } from '#app/lib/text/formats.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { ChallengeList } from '#shared/games/challenge-bingo/challenges.ts';
  import type { PackId } from '#shared/games/challenge-bingo/packs/index.ts';
  import { challengeRoom } from './live.ts';

  const live = challengeRoom();
  const { pack, packs, ownListLength, listTitle, you } = $derived(live.room);
  const ownList = $derived(listTitle ?? `Own list of ${number(ownListLength)}`);
  let isChoosing = $state(false);

  async function use({ title, challenges, hasFreeCentre }: ChallengeList): Promise<void> {
    // A list with no "Free" line leaves the centre as the host has set it.
    const list = { title, challenges, fitBoard: true, ...(hasFreeCentre && { freeCentre: true }) };
    if ((await live.send('use_list', list)).success) isChoosing = false;
  }
</script>

{#if you.isHost}
  <label class="field">
    <span>Challenges</span>
    <select
      class="input"
      value={pack}
      onchange={({ currentTarget }) => live.send('choose_pack', { pack: currentTarget.value as PackId })}
    >
      {#each packs as { id, name } (id)}<option value={id}>{name}</option>{/each}
      {#if pack === 'own'}<option value="own">{ownList}</option>{/if}
    </select>
  </label>
  <button class="button" onclick={() => (isChoosing = true)}>Your own list</button>
{:else}
  <p class="row"><b class="grow">Challenges</b>{packs.find(({ id }) => id === pack)?.name ?? ownList}</p>
{/if}

{#if isChoosing}
  <Sheet title="Your own list" onclose={() => (isChoosing = false)}>
    <Loaded from={import('./lists/screens/Lists.svelte')}>
      {#snippet children({ default: Lists })}<Lists onuse={use} />{/snippet}
    </Loaded>
  </Sheet>
{/if}
