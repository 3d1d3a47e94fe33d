<script lang="ts">
  import { language, number } from '#app/lib/text/formats.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { ChallengeList } from '#shared/games/challenge-bingo/challenges.ts';
  import type { PackId } from '#shared/games/challenge-bingo/packs/index.ts';
  import { isTileSet, TILE_SETS, usualTiles } from '#shared/games/challenge-bingo/packs/tile-sets.ts';
  import { challengeRoom } from '../live.ts';
  import { packName, tilesName } from './names.ts';

  const live = challengeRoom();
  const { pack, packs, ownListLength, listTitle, you } = $derived(live.room);
  const ownList = $derived(listTitle ?? `Own list of ${number(ownListLength)}`);
  // The word game is one choice, whatever its tiles.
  const wordGame = $derived(isTileSet(pack) ? pack : usualTiles(language));
  const others = $derived(packs.filter(({ id }) => !isTileSet(id)));
  let isChoosing = $state(false);

  function choose({ currentTarget }: { currentTarget: HTMLSelectElement }): void {
    void live.send('choose_pack', { pack: currentTarget.value as PackId });
  }

  async function use({ title, challenges, hasFreeCentre }: ChallengeList): Promise<void> {
    // A list with no "Free" line leaves the centre as the host has set it.
    const list = { title, challenges, fitBoard: true, ...(hasFreeCentre && { freeCentre: true }) };
    if ((await live.send('use_list', list)).success) isChoosing = false;
  }
</script>

{#if you.isHost}
  <label class="field">
    <span>Challenges</span>
    <select class="input" value={pack} onchange={choose}>
      <option value={wordGame}>{packName(TILE_SETS.en)}</option>
      {#each others as { id, name } (id)}<option value={id}>{packName(id as PackId) || name}</option>{/each}
      {#if pack === 'own'}<option value="own">{ownList}</option>{/if}
    </select>
  </label>
  {#if isTileSet(pack)}
    <select class="input" aria-label="Tiles on the table" value={pack} onchange={choose}>
      {#each Object.values(TILE_SETS) as tiles (tiles)}<option value={tiles}>
          {tilesName(tiles)}
        </option>{/each}
    </select>
  {/if}
  <button class="button" onclick={() => (isChoosing = true)}>Your own list</button>
{:else}
  <p class="row"><b class="grow">Challenges</b>{pack === 'own' ? ownList : packName(pack)}</p>
{/if}

{#if isChoosing}
  <Sheet title="Your own list" onclose={() => (isChoosing = false)}>
    <Loaded from={import('../lists/screens/Lists.svelte')}>
      {#snippet children({ default: Lists })}<Lists onuse={use} />{/snippet}
    </Loaded>
  </Sheet>
{/if}
