<!-- @component Takes the space that is left, and sets the largest type at which its children fit. Size them in em. -->
<script lang="ts">
  import type { Snippet } from 'svelte';

  const HALVINGS = 7;

  const { mostRem, children }: { mostRem: number; children: Snippet } = $props();

  function keepFitted(content: HTMLElement): () => void {
    const box = content.parentElement ?? content;
    const most = mostRem;

    function fitsAt(rem: number): boolean {
      content.style.fontSize = `${rem}rem`;
      // The two widths can round apart, and then no size would fit.
      return content.offsetWidth <= box.clientWidth + 1 && content.offsetHeight <= box.clientHeight;
    }

    function fit(): void {
      if (fitsAt(most)) return;
      let size = 0;
      for (let step = most / 2; step >= most / 2 ** HALVINGS; step /= 2)
        if (fitsAt(size + step)) size += step;
      fitsAt(size);
    }

    const [resizes, changes] = [new ResizeObserver(fit), new MutationObserver(fit)];
    resizes.observe(box);
    changes.observe(content, {
      subtree: true,
      childList: true,
      characterData: true,
      attributeFilter: ['class'],
    });
    return () => {
      resizes.disconnect();
      changes.disconnect();
    };
  }
</script>

<div class="box"><div class="content" {@attach keepFitted}>{@render children()}</div></div>

<style>
  .box {
    position: relative;
    flex: 1;
    align-self: stretch;
    min-width: 0;
    min-height: 0;
  }

  /* A word that is too long makes it too wide, and so makes the type smaller. */
  .content {
    position: absolute;
    top: 50%;
    width: 100%;
    min-width: min-content;
    overflow-wrap: normal;
    translate: 0 -50%;
  }
</style>
