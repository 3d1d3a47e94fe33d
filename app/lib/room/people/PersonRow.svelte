<!-- @component Someone's name, and whether they are here. -->
<script lang="ts">
  import Avatar from '#app/lib/room/people/Avatar.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const { id, note = null }: { id: PlayerId; note?: string | null } = $props();
  const live = liveRoom();
  const person = $derived(live.person(id));
  const { ownerId, standInId, waiting, you } = $derived(live.room);

  const presence = $derived.by(() => {
    if (person?.gone) return person.gone === 'left' ? 'Left' : 'Removed';
    if (person?.playedBy) return `On ${live.nameOf(person.playedBy)}’s phone`;
    if (person?.connectionStatus === 'connected') return 'Here';
    return person?.connectionStatus === 'reconnecting' ? 'Away (reconnecting)' : 'Away (disconnected)';
  });
  const notes = $derived([
    ...(live.isLocal && !person?.gone ? [] : [presence]),
    ...(waiting.includes(id) ? ['Waiting for a seat'] : []),
    ...(note ? [note] : []),
  ]);
</script>

<Avatar {id} name={person?.name ?? ''} away={live.isAway(id)} />
<span class="grow">
  <bdi>{person?.name || 'The host'}</bdi>
  <span class="notes">
    {#if !live.isLocal}
      {#if id === you.playerId}<span class="tag">You</span>{/if}
      {#if id === ownerId}<span class="tag">Host</span>{:else if id === standInId}<span class="tag">
          Stand-in
        </span>{/if}
    {/if}
    <span class="hint">{notes.join(' · ')}</span>
  </span>
</span>

<style>
  .grow {
    display: grid;
    justify-items: start;
    line-height: 1.2;
  }

  .notes {
    display: flex;
    flex-wrap: wrap;
    align-items: center;
    gap: 0 var(--space-1);
    min-width: 0;
  }

  /* It wraps, since names that start alike must not be cut. */
  bdi {
    font-size: min(1em, 6.5vw);
    font-weight: 700;
  }
</style>
