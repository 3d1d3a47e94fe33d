<script lang="ts">
  import type { Snippet } from 'svelte';
  import { copy, share } from '#app/lib/ui/clipboard.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import type { NightRecord } from '#shared/games/poker/state.ts';
  import { pokerRoom } from '../live.ts';
  import Pairs from '../forms/Pairs.svelte';
  import { summaryOf } from './summary.ts';

  const { night, children }: { night: NightRecord; children?: Snippet } = $props();
  const live = pokerRoom();
  const text = $derived(summaryOf(night, (id) => live.nameOf(id)));
</script>

<Pairs>
  <button class="button primary" onclick={() => copy(text, 'Summary')}>
    <Icon name="copy" />Copy summary
  </button>
  {#if 'share' in navigator}
    <button class="button" onclick={() => share({ text }, 'Summary')}><Icon name="share" />Share</button>
  {/if}
</Pairs>
{@render children?.()}
<p class="card">{text}</p>

<style>
  p {
    font-size: var(--text-small);
    white-space: pre-line;
  }
</style>
