<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import AddPlayer from './AddPlayer.svelte';
  import FindByName from './FindByName.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';
  import PersonRow from './PersonRow.svelte';
  import PlayerTools from './PlayerTools.svelte';

  const live = liveRoom();
  const { isHost, playerId } = $derived(live.room.you);
  const people = $derived(live.room.people.filter(({ gone }) => !gone || (isHost && gone === 'removed')));
  let picked = $state<PlayerId | null>(null);
</script>

<FindByName {people}>
  {#snippet children(shown)}
    <ul class="card list">
      {#each shown as person (person.id)}
        {const isPicked = $derived(picked === person.id)}
        <li>
          <PersonRow id={person.id} />
          {#if isHost && person.id !== playerId}
            <button
              class="button quiet"
              aria-label="Options for {live.nameOf(person.id)}"
              aria-expanded={isPicked}
              onclick={() => (picked = isPicked ? null : person.id)}
            >
              <Icon name={isPicked ? 'up' : 'down'} />
            </button>
          {/if}
        </li>
        {#if isHost && isPicked}<li><PlayerTools {person} /></li>{/if}
      {/each}
    </ul>
  {/snippet}
</FindByName>
<AddPlayer />

<style>
  ul {
    padding-block: var(--space-1);
  }
</style>
