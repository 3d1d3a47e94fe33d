<script lang="ts" module>
  // Every avatar needs them, so they are worked out once for each list of people.
  const known = new WeakMap<object, Map<string, string>>();
</script>

<script lang="ts">
  import { avatarColour, initialsOf } from '#app/lib/ui/avatar.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { liveRoom } from '../state/live-room.svelte.ts';

  const { id, name, away = false }: { id: string; name: string; away?: boolean } = $props();
  const live = liveRoom();
  const initials = $derived.by(() => {
    const { people } = live.room;
    if (!known.has(people)) known.set(people, initialsOf(people.map((person) => person.name)));
    return known.get(people)?.get(name) ?? initialsOf([name]).get(name) ?? '';
  });
</script>

<span class={{ away }} style:--colour={avatarColour(id)} aria-hidden="true">
  {#if away}<Icon name="moon" />{:else if initials.length > 1}<small>{initials}</small>{:else}{initials}{/if}
</span>

<style>
  span {
    --icon: 55%;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 34px);
    height: var(--avatar, 34px);
    overflow: hidden;
    border-radius: 50%;
    background: var(--colour);
    color: #241b15;
    font-size: calc(var(--avatar, 34px) * 0.48);
    font-weight: 800;
    line-height: 1;
  }

  small {
    font-size: 0.78em;
    white-space: nowrap;
  }

  .away {
    background: #cfc7bb;
  }
</style>
