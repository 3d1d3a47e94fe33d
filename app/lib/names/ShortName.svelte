<!-- @component A bold name on one line, which reads like none of the names beside it. It fills the width it is given. -->
<script lang="ts">
  import { isolate } from '#shared/text/formats.ts';
  import { namesWithin } from './names-within.ts';

  interface Props {
    names: string[];
    at: number;
    /** Words that go round the name, and are never cut. */
    sentence?: (name: string) => string;
  }

  const { names, at, sentence }: Props = $props();
  let box = $state<HTMLElement>();
  let width = $state(0);
  // Measured again only when a name changes.
  const all = $derived(names.join('\n'));
  const ems = $derived(box && width > 0 ? width / parseFloat(getComputedStyle(box).fontSize) : Infinity);
  const short = $derived(namesWithin(all.split('\n'), ems, sentence));
</script>

<span class="one-line" bind:this={box} bind:clientWidth={width}>
  {#if sentence}{sentence(isolate(short[at] ?? ''))}{:else}<bdi>{short[at]}</bdi>{/if}
</span>

<style>
  span {
    display: block;
    /* Its text must not set its width, since the width chooses the text. */
    width: 0;
    flex: 1;
  }
</style>
