<script lang="ts">
  import { copy, share } from '#app/lib/ui/clipboard.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import type { NightRecord } from '#shared/games/poker/records.ts';
  import { pokerRoom } from '../../live.ts';
  import { summaryOf } from './summary.ts';

  const { night }: { night: NightRecord } = $props();
  const live = pokerRoom();
  const text = $derived(summaryOf(night, (id) => live.nameOf(id)));
</script>

<div class="row">
  <button class="button" onclick={() => copy(text, 'Summary')}><Icon name="copy" />Copy summary</button>
  {#if 'share' in navigator}
    <button class="button" onclick={() => share({ text }, 'Summary')}><Icon name="share" />Share</button>
  {/if}
</div>
<p class="card">{text}</p>

<style>
  p {
    font-size: var(--text-small);
    white-space: pre-line;
  }

  .row {
    flex-wrap: wrap;
  }

  .button {
    flex: auto;
  }
</style>
