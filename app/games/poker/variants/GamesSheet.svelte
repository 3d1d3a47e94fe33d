<!-- @component What the table plays, and how each hand's game is chosen. -->
<script lang="ts">
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { POKER_LIMITS } from '#shared/games/poker/limits.ts';
  import { everyGame } from '#shared/games/poker/variants/names.ts';
  import { variantOf, type HouseGame } from '#shared/games/poker/variants/variants.ts';
  import type { Answer } from '#shared/protocol/messages.ts';
  import { plainCopy } from '#shared/rules/plain-copy.ts';
  import Pairs from '../forms/Pairs.svelte';
  import SendForm from '../forms/SendForm.svelte';
  import { pokerRoom } from '../live.ts';
  import type { Changes } from '../setup/draft.ts';
  import GameList from './GameList.svelte';
  import HouseGameSheet from './HouseGameSheet.svelte';
  import LimitField from './LimitField.svelte';
  import StakesFields from './StakesFields.svelte';

  const WAYS = [
    ['off', 'One game'],
    ['dealer', 'Dealer’s choice'],
    ['mix', 'A mix'],
  ] as const;

  const { onclose }: { onclose: () => void } = $props();
  const live = pokerRoom();
  const { houseGames, handId } = $derived(live.room);
  const games = $derived(everyGame(houseGames));
  let { choosing, variant, limit, mix, bombPots, runItTwice } = $state(live.room.settings);
  let stakes = $state<Changes>({});
  let editing = $state.raw<HouseGame | 'new' | null>(null);

  function setVariant(chosen: string): void {
    variant = chosen;
    limit = games.find((game) => game.variant === chosen)?.limit ?? limit;
  }

  // A house game may have been removed since this opened.
  const exists = (game: { variant: string }): boolean =>
    games.some((other) => other.variant === game.variant);

  function send({ quiet }: SendOptions): Promise<Answer> {
    const game = exists({ variant }) && { variant, limit };
    const changes = { ...stakes, ...game, choosing, mix: mix.filter(exists), bombPots, runItTwice };
    return live.send('owner_update_config', plainCopy(changes), { quiet });
  }
</script>

<Sheet title="Games" {onclose}>
  <SendForm
    action={handId ? 'Save after this hand' : 'Save'}
    disabled={handId !== null}
    {send}
    onsent={onclose}
  >
    <div class="ways" role="group" aria-label="How the game is chosen">
      {#each WAYS as [way, label] (way)}
        <button type="button" class="button" aria-pressed={choosing === way} onclick={() => (choosing = way)}>
          {label}
        </button>
      {/each}
    </div>
    {#if choosing === 'off'}
      <Pairs>
        <select class="input" aria-label="Game" bind:value={() => variant, setVariant}>
          {#each games as game (game.variant)}<option value={game.variant}>
              {live.say(game.name)}
            </option>{/each}
        </select>
        {#if variantOf({ variant }).streets.length > 0}<LimitField label="Limit" bind:limit />{/if}
      </Pairs>
    {:else}
      <p class="hint">
        {choosing === 'mix'
          ? 'Tick two or more. The game changes each orbit, in that order.'
          : 'Whoever deals picks the game. Tick a short list, or none to offer them all.'}
      </p>
      <GameList bind:mix isOrdered={choosing === 'mix'} />
    {/if}
    {#if choosing !== 'dealer'}
      <Toggle
        label="Bomb pots"
        hint="The dealer can make any hand one."
        checked={bombPots}
        onchange={(is) => (bombPots = is)}
      />
    {/if}
    <Toggle
      label="Run it twice"
      hint="Or three times, once everyone is all-in."
      checked={runItTwice}
      onchange={(is) => (runItTwice = is)}
    />
    <StakesFields bind:changes={stakes} />
    <div class="card list" role="group" aria-label="House games">
      {#each houseGames as house (house.id)}
        <button type="button" onclick={() => (editing = house)}>
          <b class="grow"><bdi>{house.name}</bdi></b><Icon name="next" />
        </button>
      {/each}
      {#if houseGames.length < POKER_LIMITS.houseGames}
        <button type="button" onclick={() => (editing = 'new')}>
          <b class="grow">Add a house game</b><Icon name="plus" />
        </button>
      {/if}
    </div>
  </SendForm>
</Sheet>
{#if editing}<HouseGameSheet
    saved={editing === 'new' ? null : editing}
    onclose={() => (editing = null)}
  />{/if}

<style>
  .ways {
    display: flex;
    flex-wrap: wrap;
    gap: var(--space-2);

    button {
      flex: auto;
      width: min-content;
    }
  }

  .card {
    padding-block: var(--space-1);
  }
</style>
