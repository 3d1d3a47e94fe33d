<!-- @component How close each player is, or at a party the leaders. -->
<script lang="ts">
  import ShortName from '#app/lib/names/ShortName.svelte';
  import { plural } from '#app/lib/text/formats.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { isParty } from '#shared/games/bingo/seating.ts';
  import type { PlayerView } from '#shared/games/challenge-bingo/views/types.ts';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { challengeRoom, waysIn } from './live.ts';

  const { except = null, most }: { except?: PlayerId | null; most?: number | undefined } = $props();
  const live = challengeRoom();
  const side = $derived(waysIn(live).side);
  const left = ({ toGo, closest }: PlayerView): number => toGo ?? side - closest;
  // A party's leaders come in order, and the strip above a player's own board stays still.
  const inOrder = $derived(
    except || isParty(live.room)
      ? live.room.players
      : live.room.players.toSorted((a, b) => left(a) - left(b) || b.marks - a.marks),
  );
  const players = $derived(inOrder.filter(({ id }) => id !== except).slice(0, most));
  // The whole room reads a TV, so there a leader's name must not pass for anyone else's.
  const others = $derived(
    live.isDisplay
      ? live.room.people.filter(({ id, name }) => name && players.every((one) => one.id !== id))
      : [],
  );
  const namesakes = $derived(
    others.filter(({ name }) => players.some((one) => one.name.startsWith(name.slice(0, 3)))),
  );
  const names = $derived([...players, ...namesakes].map(({ name }) => name));
</script>

<ul aria-label="Progress">
  {#each players as player, at (player.id)}
    {const { id, marks, closest, toGo } = $derived(player)}
    <li class={{ close: left(player) === 1 }}>
      <span class="who">
        {#if live.isAway(id)}<Icon name="moon" /><span class="unseen">Away:</span>{/if}
        <ShortName {names} {at} />
      </span>
      {#if toGo === undefined}
        <span class="pips" role="img" aria-label="{closest} in a line">
          {#each { length: side }, pip (pip)}<i class={{ on: pip < closest }}></i>{/each}
        </span>
        <span class="count">{marks}/{side * side}</span>
      {:else}
        <span class="count">{plural(toGo, ['# to go', '# to go'])}</span>
      {/if}
    </li>
  {:else}
    <li class="nobody">Nobody is ahead yet</li>
  {/each}
</ul>

<style>
  ul {
    --icon: 1em;
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(min(100%, var(--player-width, 5.7em)), 1fr));
    gap: 0.3em;
  }

  li {
    display: grid;
    grid-template-columns: 1fr auto;
    align-items: center;
    padding: 0.2em 0.4em;
    border-radius: 0.6em;
    background: #0005;
    line-height: 1.25;
  }

  /* As tall as a player, so that the board stays put when someone leads. */
  .nobody {
    display: block;
    min-height: 2.72em;
    padding-top: 0.7em;
    text-align: center;
  }

  .close {
    background: var(--gold);
    color: var(--on-gold);
  }

  .who {
    display: flex;
    grid-column: 1 / -1;
    align-items: center;
    gap: 0.2em;
    min-width: 0;
    font-weight: 700;
  }

  .pips {
    display: flex;
    gap: 0.08em;
  }

  i {
    width: 0.5em;
    height: 0.5em;
    border-radius: 50%;
    background: currentColor;
    opacity: 0.45;
    scale: 0.55;
    transition: scale var(--quick);
  }

  .on {
    opacity: 1;
    scale: 1;
  }

  .count {
    font-size: 0.85em;
    white-space: nowrap;
  }
</style>
