<!-- @component A game of the table's own: its name, its rounds, its forced bets and who shares the pot. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import type { HouseGame } from '#shared/games/poker/views/view.ts';
  import { plainCopy } from '#shared/rules/plain-copy.ts';
  import Pairs from '../forms/Pairs.svelte';
  import SendForm from '../forms/SendForm.svelte';
  import { pokerRoom } from '../live.ts';

  const { saved, onclose }: { saved: HouseGame | null; onclose: () => void } = $props();
  const live = pokerRoom();
  const game = $state<Omit<HouseGame, 'id'>>(
    untrack(() => saved && { ...saved, rounds: [...saved.rounds] }) ?? {
      name: '',
      rounds: ['', ''],
      forced: 'blinds',
      split: 'high',
    },
  );

  async function remove({ id, name }: HouseGame): Promise<void> {
    if (!(await confirm({ title: `Remove ${name}?`, action: 'Remove it' }))) return;
    if ((await live.send('owner_remove_house_game', { id })).success) onclose();
  }
</script>

<Sheet title="House game" {onclose}>
  <SendForm
    action="Save the game"
    send={(options) => live.send('owner_save_house_game', plainCopy(game), options)}
    onsent={onclose}
  >
    <label class="field">
      Name<input class="input" required autocomplete="off" bind:value={game.name} />
    </label>
    <Pairs>
      <label class="field">
        <span>Forced bets</span>
        <select class="input" bind:value={game.forced}>
          <option value="blinds">Blinds</option>
          <option value="antes">Antes</option>
          <option value="bring-in">Antes and a bring-in</option>
        </select>
      </label>
      <label class="field">
        <span>The pot goes to</span>
        <select class="input" bind:value={game.split}>
          <option value="high">High</option>
          <option value="low">Low</option>
          <option value="high-low">High and low</option>
        </select>
      </label>
    </Pairs>
    <p class="hint">The table shows what to deal before each round of betting.</p>
    {#each game.rounds.keys() as index (index)}
      <label class="field">
        <span>Round {index + 1}</span>
        <input
          class="input"
          autocomplete="off"
          placeholder={index === 0 ? 'three cards each' : undefined}
          bind:value={game.rounds[index]}
        />
      </label>
    {/each}
    <Pairs>
      <button
        type="button"
        class="button"
        disabled={game.rounds.length === 1}
        onclick={() => game.rounds.pop()}
      >
        One round fewer
      </button>
      <button
        type="button"
        class="button"
        disabled={game.rounds.length === POKER_LIMITS.houseRounds}
        onclick={() => game.rounds.push('')}
      >
        One round more
      </button>
    </Pairs>
    {#if saved}<SendButton class="button quiet danger" send={() => remove(saved)}>Remove</SendButton>{/if}
  </SendForm>
</Sheet>
