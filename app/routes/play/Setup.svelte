<script lang="ts">
  import { gameEntry } from '#app/games/registry.ts';
  import GamePicker from '#app/lib/ui/GamePicker.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import NameField from '#app/lib/ui/NameField.svelte';
  import Page from '#app/lib/ui/Page.svelte';
  import { myName } from '#app/lib/phone/preferences.svelte.ts';
  import { cleanText, nameKey, nameProblem } from '#shared/protocol/names.ts';
  import type { GameId } from '#shared/protocol/view.ts';
  import { gameInAddress } from '../game-in-address.ts';
  import { explain } from '#app/lib/text/say.svelte.ts';

  const { onstart }: { onstart: (game: GameId, names: string[]) => void } = $props();
  let game = $state(gameInAddress());
  const { name: gameName, mostPlayers } = $derived(gameEntry(game));
  const players = $state([myName.value, ''].map((name) => ({ name, error: '' })));

  function start(event: SubmitEvent): void {
    event.preventDefault();
    const entered = players.filter(({ name }, index) => index < 2 || cleanText(name) !== '');
    const names = entered.map(({ name }) => cleanText(name));
    entered.forEach((player, index) => {
      const isRepeat = names.slice(0, index).some((name) => nameKey(name) === nameKey(player.name));
      player.error =
        explain(nameProblem(cleanText(player.name))) ||
        (isRepeat ? 'Someone in this game already has that name.' : '');
      if (index >= mostPlayers)
        player.error = `${gameName} seats ${mostPlayers}. Clear a name, or pick another game.`;
    });
    if (entered.every(({ error }) => !error)) onstart(game, names);
  }
</script>

<Page title="Play on this device">
  <p>No network needed. Everyone shares this screen.</p>
  <form class="stack grow" onsubmit={start}>
    <GamePicker bind:value={game} />
    {#each players as player, index (player)}
      <NameField label="Player {index + 1}" bind:value={player.name} bind:error={player.error} />
    {/each}
    {#if players.length < mostPlayers}
      <button type="button" class="button quiet" onclick={() => players.push({ name: '', error: '' })}>
        <Icon name="plus" />Add a player
      </button>
    {/if}
    <span class="grow"></span>
    <button class="button primary">Play</button>
  </form>
</Page>
