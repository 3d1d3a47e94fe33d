<!-- @component What the host can do about one player. -->
<script lang="ts">
  import { confirm } from '#app/lib/ui/confirm.svelte.ts';
  import type { PersonView } from '#shared/protocol/view.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import { isHeldBack } from './probation.ts';
  import { removePlayer } from './remove-player.ts';
  import SendButton from '../../ui/SendButton.svelte';

  const { person }: { person: PersonView } = $props();
  const live = liveRoom();
  const { id: playerId, playedBy, hasPhone, gone } = $derived(person);
  const name = $derived(live.nameOf(playerId));
  const price = $derived(!hasPhone && live.game.priceToSit?.(live.room));
  const needsHands = $derived(!live.isLocal && (playedBy !== null || live.isAway(playerId)));
  const neighbours = $derived(
    live.room.people.filter((other) => other.hasPhone && !other.gone && other.id !== playerId),
  );

  async function makeHost(): Promise<void> {
    if (isHeldBack(live)) return;
    const isAway = live.isAway(playerId) || playedBy !== null;
    if (
      await confirm({
        title: `Make ${name} the host?`,
        detail: isAway
          ? `${name} is away, so nobody has the host’s tools until they are back. Only they can hand it back.`
          : 'Only they can hand it back.',
        action: 'Make host',
      })
    ) {
      await live.send('host_transfer', { newHostId: playerId });
    }
  }
</script>

<div class="stack grow">
  {#if gone}
    {#if price}<p class="hint">{price}</p>{/if}
    <SendButton send={() => live.send('readmit_player', { playerId, acceptStakes: !hasPhone })}>
      Let {name} back in
    </SendButton>
  {:else}
    {#if needsHands}
      <label class="field">
        <span>Who plays for {name}?</span>
        <select
          class="input"
          value={playedBy ?? ''}
          onchange={({ currentTarget }) =>
            live.send('assign_seat', { playerId, playedBy: currentTarget.value })}
        >
          <option value="" disabled>Nobody</option>
          {#each neighbours as { id } (id)}<option value={id}>{live.nameOf(id)}</option>{/each}
        </select>
      </label>
    {/if}
    <div class="row">
      {#if hasPhone}<SendButton class="button grow" send={makeHost}>Make host</SendButton>{/if}
      <SendButton class="button danger grow" send={() => removePlayer(live, playerId)}>Remove</SendButton>
    </div>
  {/if}
</div>

<style>
  .stack {
    padding-block: var(--space-2);
  }
</style>
