<!-- @component One line about a player, with their name shortened to fit and still unlike anyone else's. -->
<script lang="ts">
  import ShortName from '#app/lib/names/ShortName.svelte';
  import type { PlayerId } from '#shared/protocol/view.ts';
  import { numberRoom } from './live.ts';

  const { id, sentence }: { id: PlayerId | null; sentence: (name: string) => string } = $props();
  const live = numberRoom();
  // Whoever made the last call may have left since.
  const ids = $derived([...new Set([...live.room.seated, id])]);
</script>

<span>
  <ShortName names={ids.map((each) => live.person(each)?.name ?? '')} at={ids.indexOf(id)} {sentence} />
</span>

<style>
  span {
    display: flex;
    width: 100%;
  }
</style>
