<!-- @component A column that scrolls, over the buttons that stay under the thumb. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  interface Props {
    children: Snippet;
    actions: Snippet;
    /** Takes the whole screen, and not just a column of it. */
    fills?: boolean;
  }

  const { children, actions, fills = false }: Props = $props();
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section aria-label="Table" tabindex="0">
  <div class={['stack', { fills }]}>{@render children()}</div>
</section>
<footer>{@render actions()}</footer>

<style>
  section {
    flex: 1 1 0;
    min-height: 8rem;
    overflow-y: auto;

    :global(div.card) {
      padding: var(--space-2) var(--space-3);
    }
  }

  .stack,
  footer {
    width: min(100%, var(--column));
    margin-inline: auto;
    padding: var(--space-1) var(--space-3);
  }

  .fills {
    width: 100%;
    min-height: 100%;
  }

  footer {
    display: grid;
    grid-auto-columns: 1fr;
    grid-auto-flow: column;
    gap: var(--space-2);
  }
</style>
