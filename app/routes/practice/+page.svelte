<script lang="ts">
  import { gameEntry } from '#app/games/registry.ts';
  import type { Practice } from '#app/lib/practice/practice.ts';
  import Loaded from '#app/lib/ui/Loaded.svelte';
  import { gameInAddress } from '../game-in-address.ts';
  import PracticeRoom from './PracticeRoom.svelte';

  const practices = import.meta.glob<Practice>('../../games/*/practice/index.ts');
  const game = $derived(gameInAddress());

  function load(): Promise<[Practice, unknown]> {
    const loadPractice = practices[`../../games/${game}/practice/index.ts`] as () => Promise<Practice>;
    return Promise.all([loadPractice(), gameEntry(game).load()]);
  }
</script>

{#key game}
  <Loaded from={load()}>
    {#snippet children([practice])}<PracticeRoom {game} {practice} />{/snippet}
  </Loaded>
{/key}
