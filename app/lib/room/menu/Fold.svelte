<!-- @component A row of the menu that unfolds into the rows that are seldom wanted. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from '#app/lib/ui/Icon.svelte';

  interface Props {
    title: string;
    /** What is inside. */
    hint: string;
    open?: boolean;
    children: Snippet;
  }

  let { title, hint, open = $bindable(false), children }: Props = $props();
</script>

<details bind:open>
  <summary class="row">
    <span class="grow"><b>{title}</b> <span class="hint">{hint}</span></span>
    <Icon name={open ? 'up' : 'down'} />
  </summary>
  <div class="list">{@render children()}</div>
</details>

<style>
  details {
    display: block;
    padding-block: 0;
  }

  summary {
    min-height: var(--tap);
    padding-block: var(--space-1);
    cursor: pointer;

    &::-webkit-details-marker {
      display: none;
    }
  }

  .hint {
    display: block;
  }

  div {
    padding-inline-start: var(--space-3);
    border-top: 1px solid var(--edge);
  }
</style>
