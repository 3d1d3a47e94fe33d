<script lang="ts">
  import { plural } from '#app/lib/text/formats.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { FEWEST_PLAYERS, MOST_PLAYERS } from '#shared/games/bingo/seating.ts';
  import Lobby from '../bingo/Lobby.svelte';
  import { challengeRoom } from './live.ts';
  import PackPicker from './PackPicker.svelte';

  const live = challengeRoom();
  const count = $derived(live.room.seated.length);
  const size = $derived(live.sending('set_table_size').at(-1)?.payload.size ?? live.room.tableSize);
  // One device waits for nobody: the table is whoever was named.
  const missing = $derived((live.isLocal ? FEWEST_PLAYERS : live.room.tableSize) - count);

  function resize(by: number): void {
    void live.send('set_table_size', { size: size + by }, { key: 'table size' });
  }
</script>

<Lobby>
  <section class="card stack" aria-label="Settings">
    {#if !live.isLocal}
      <div class="row">
        <b class="grow">Table size</b>
        {#if live.room.you.isHost}
          <button
            class="button quiet"
            aria-label="Fewer seats"
            disabled={size <= Math.max(count, FEWEST_PLAYERS)}
            onclick={() => resize(-1)}
          >
            <Icon name="minus" />
          </button>
          <output>{size}</output>
          <button
            class="button quiet"
            aria-label="More seats"
            disabled={size >= MOST_PLAYERS}
            onclick={() => resize(1)}
          >
            <Icon name="plus" />
          </button>
        {:else}
          {size} players
        {/if}
      </div>
    {/if}
    <PackPicker />
  </section>

  {#snippet start()}
    {#if missing > 0}
      <p class="centred" role="status">
        {plural(missing, ['Waiting for # more player', 'Waiting for # more players'])}
      </p>
    {/if}
    <div class="row">
      {#if missing > 0 && count >= FEWEST_PLAYERS}
        <SendButton class="button grow" send={() => live.send('start_game', { shortHanded: true })}>
          Play with {count}
        </SendButton>
      {/if}
      <SendButton
        class="button primary grow"
        disabled={missing > 0}
        send={() => live.send('start_game', { shortHanded: live.isLocal })}
      >
        Start Game
      </SendButton>
    </div>
  {/snippet}
</Lobby>

<style>
  section {
    gap: var(--space-2);
    padding-top: var(--space-3);
  }

  output {
    font-size: var(--text-large);
    font-weight: 800;
  }
</style>
