<!-- @component Text that has been fitted, in the font that it was measured in. -->
<script lang="ts">
  import { LINE_HEIGHT, type FittedText } from './fit-text.ts';

  const { size, lines }: FittedText = $props();
</script>

<span class="lines" dir="auto" style:font-size="{size}px" style:line-height={LINE_HEIGHT}>
  {#each lines as { text, end }, index (index)}<span class={end}>{text}</span>{/each}
</span>

<style>
  span {
    display: block;
  }

  .lines {
    font-weight: 600;
    font-variant-numeric: normal;
    white-space: nowrap;
  }

  .hyphen::after {
    content: '-';
  }

  .ellipsis::after {
    content: '…';
  }
</style>
