<script lang="ts">
  import { onDestroy } from 'svelte';
  import { asking } from './confirm.svelte.ts';
  import Sheet from './Sheet.svelte';

  onDestroy(() => asking.now?.answer(false));
</script>

{#if asking.now}
  <Sheet title={asking.now.title} onclose={() => asking.now?.answer(false)}>
    {#if asking.now.detail}<p>{asking.now.detail}</p>{/if}
    <button class="button primary" onclick={() => asking.now?.answer(true)}>{asking.now.action}</button>
    <button class="button" onclick={() => asking.now?.answer(false)}>Cancel</button>
  </Sheet>
{/if}
