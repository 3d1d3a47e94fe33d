<!-- @component Ticks the games of a mix or a dealer's choice, each at its limit. A mix goes in the order ticked. -->
<script lang="ts">
  import { everyGame } from '#shared/games/poker/variants/names.ts';
  import { variantOf, type GameChoice } from '#shared/games/poker/variants/variants.ts';
  import { pokerRoom } from '../live.ts';
  import LimitField from './LimitField.svelte';
  import { choiceOf } from './next-game.ts';

  let { mix = $bindable(), isOrdered }: { mix: GameChoice[]; isOrdered: boolean } = $props();
  const live = pokerRoom();

  function tick(game: GameChoice, isOn: boolean): void {
    mix = isOn ? [...mix, choiceOf(game)] : mix.filter(({ variant }) => variant !== game.variant);
  }
</script>

<ul class="card list">
  {#each everyGame(live.room.houseGames) as game (game.variant)}
    {const at = $derived(mix.findIndex(({ variant }) => variant === game.variant))}
    {const ticked = $derived(mix[at])}
    {const name = $derived(live.say(game.name))}
    <li>
      <label class="row grow">
        <input
          type="checkbox"
          checked={at >= 0}
          onchange={({ currentTarget }) => tick(game, currentTarget.checked)}
        />
        <b>{name}</b>
        {#if ticked && isOrdered}<span class="tag" aria-hidden="true">{at + 1}</span>{/if}
      </label>
      {#if ticked && variantOf(game).streets.length > 0}
        <LimitField
          label="Limit for {name}"
          bind:limit={() => ticked.limit, (limit) => (mix = mix.with(at, { ...ticked, limit }))}
        />
      {/if}
    </li>
  {/each}
</ul>

<style>
  ul {
    padding: var(--space-1) var(--space-3);
  }

  li {
    flex-wrap: wrap;
    gap: 0 var(--space-2);
    padding-block: 0;

    :global(select.input) {
      width: auto;
      min-height: 40px;
      padding-block: 0;
      font-size: 1rem;
    }
  }

  label {
    flex-basis: 8em;
    min-height: var(--tap);
  }
</style>
