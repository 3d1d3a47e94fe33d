<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { freeSquare } from '#shared/games/bingo/lines.ts';
  import { FEWEST_PLAYERS, isParty, MOST_AT_A_PARTY, MOST_PLAYERS } from '#shared/games/bingo/seating.ts';
  import { fewestPlayers, shapeOf, USUAL_TABLE_SIZE } from '#shared/games/challenge-bingo/ways.ts';
  import Lobby from '../bingo/Lobby.svelte';
  import BiggerTable from './BiggerTable.svelte';
  import { challengeRoom, waysIn } from './live.ts';
  import PackPicker from './packs/PackPicker.svelte';
  import { prizeName } from './prizes.ts';

  const live = challengeRoom();
  const { you, paper, tableSize, waiting } = $derived(live.room);
  const hasInvite = !live.isLocal && !live.isPractice;
  const ways = $derived(waysIn(live));
  const count = $derived(live.room.seated.length);
  const size = $derived(live.sending('set_table_size').at(-1)?.payload.size ?? tableSize);
  const fewest = $derived(fewestPlayers(live.room));
  // A party waits for nobody, and on one device the table is whoever was named.
  const missing = $derived((!hasInvite || isParty(live.room) ? fewest : tableSize) - count);
  const summary = $derived(
    [
      ways.balls ? '75 balls' : `${ways.side}×${ways.side}`,
      ...(freeSquare(shapeOf(ways)) === null ? [] : ['Free centre']),
      prizeName(live, ways.pattern),
      { none: 'No caller', host: 'The host calls', timer: `A call every ${ways.secondsPerCall} seconds` }[
        ways.caller
      ],
      ...(paper ? ['Paper cards'] : []),
    ].join(' · '),
  );
  let isChoosing = $state(false);

  function resize(to: number): void {
    void live.send('set_table_size', { size: to }, { key: 'table-size' });
  }
</script>

<Lobby>
  <div class="stack">
    {#if waiting.length === 0}<BiggerTable />{/if}
    <section class="card stack" aria-label="Settings">
      {#if hasInvite && !isParty({ tableSize: size })}
        <div class="row">
          <b class="grow">Table size</b>
          {#if you.isHost}
            <button
              class="button quiet"
              aria-label="Fewer seats"
              disabled={size <= Math.max(count, FEWEST_PLAYERS)}
              onclick={() => resize(size - 1)}
            >
              <Icon name="minus" />
            </button>
            <output>{size}</output>
            <button
              class="button quiet"
              aria-label="More seats"
              disabled={size >= MOST_PLAYERS}
              onclick={() => resize(size + 1)}
            >
              <Icon name="plus" />
            </button>
          {:else}
            {plural(size, ['# player', '# players'])}
          {/if}
        </div>
      {/if}
      {#if hasInvite && you.isHost && count <= MOST_PLAYERS}
        <Toggle
          label="Party"
          hint="Up to {MOST_AT_A_PARTY} players, who can join at any time"
          checked={isParty({ tableSize: size })}
          onchange={(isOn) => resize(isOn ? MOST_AT_A_PARTY : Math.max(count, USUAL_TABLE_SIZE))}
        />
      {/if}
      {#if !ways.balls}<PackPicker />{/if}
      {#if you.isHost}
        <button class="button ways" onclick={() => (isChoosing = true)}>
          Ways to play <span class="hint">{summary}</span>
        </button>
      {:else}
        <p class="hint">{summary}</p>
      {/if}
    </section>
  </div>

  {#snippet start()}
    {#if waiting.length > 0}<BiggerTable />{/if}
    {#if missing > 0}
      <p class="centred" role="status">
        {plural(missing, ['Waiting for # more player', 'Waiting for # more players'])}
      </p>
    {/if}
    <div class="row">
      {#if missing > 0 && count >= fewest}
        <SendButton class="button grow" send={() => live.send('start_game', { shortHanded: true })}>
          {paper ? 'Play with paper' : `Play with ${count}`}
        </SendButton>
      {/if}
      <SendButton
        class="button primary grow"
        disabled={missing > 0}
        send={() => live.send('start_game', { shortHanded: !hasInvite })}
      >
        Start Game
      </SendButton>
    </div>
  {/snippet}
</Lobby>

{#if isChoosing && you.isHost}
  <Sheet title="Ways to play" onclose={() => (isChoosing = false)}>
    <Loaded from={import('./party/WaysToPlay.svelte')}>
      {#snippet children({ default: WaysToPlay })}<WaysToPlay />{/snippet}
    </Loaded>
  </Sheet>
{/if}

<style>
  section {
    gap: var(--space-2);
    padding-top: var(--space-3);
  }

  .ways {
    flex-direction: column;
    gap: 0;
  }

  .ways span {
    font-weight: 400;
  }

  output {
    font-size: var(--text-large);
    font-weight: 800;
  }
</style>
