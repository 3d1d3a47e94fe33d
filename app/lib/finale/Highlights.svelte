<!-- @component A night's highlights, as tiles. Sized in em. -->
<script lang="ts">
  import type { Highlight } from './finale.ts';

  const { highlights }: { highlights: Highlight[] } = $props();
</script>

{#if highlights.length > 0}
  <ul aria-label="Highlights">
    {#each highlights as { title, figure, detail } (title)}
      <li>
        <span class="title">{title}</span>
        <b>{figure}</b>
        <span>{detail}</span>
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul {
    display: flex;
    flex-wrap: wrap;
    gap: 0.5em;
  }

  li {
    display: flex;
    flex: auto;
    flex-direction: column;
    min-width: 40%;
    padding: 0.5em 0.7em;
    border-radius: 0.8em;
    background: var(--sunken);
    color: var(--ink);
    line-height: 1.25;
  }

  span {
    font-size: 0.875em;
  }

  .title {
    color: var(--soft-ink);
    font-weight: 700;
  }

  b {
    font-size: min(1.125em, 8vw);
    font-weight: 800;
  }
</style>
