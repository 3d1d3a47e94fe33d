<!-- @component The night's podium so far, under or over a round's result. -->
<script lang="ts">
  import type { Finale } from '#app/lib/finale/finale.ts';
  import Highlights from '#app/lib/finale/Highlights.svelte';
  import Podium from '#app/lib/finale/Podium.svelte';
  import SharePicture from '#app/lib/finale/SharePicture.svelte';

  const { finale }: { finale: Finale } = $props();
</script>

{#if finale.finishers.length > 0}
  <section class="stack centred" aria-labelledby="tonight">
    <h3 id="tonight">Tonight so far</h3>
    <Podium {finale} />
    <Highlights highlights={finale.highlights} />
    <SharePicture {finale} />
  </section>
{/if}

<style>
  section {
    flex: none;
    gap: var(--space-2);
  }
</style>
