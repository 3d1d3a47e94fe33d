<!-- @component A row of a list that opens a sheet, whose code is fetched only then. -->
<script lang="ts">
  import type { Component } from 'svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import Loaded from '#app/lib/ui/Loaded.svelte';

  interface Props {
    label: string;
    load: () => Promise<{ default: Component<{ onclose: () => void }> }>;
  }

  const { label, load }: Props = $props();
  let opened = $state.raw<ReturnType<Props['load']> | null>(null);
</script>

<div>
  <button class="row grow" onclick={() => (opened = load())}>
    <b class="grow">{label}</b><Icon name="next" />
  </button>
  {#if opened}
    <Loaded from={opened}>
      {#snippet children({ default: Opened })}<Opened onclose={() => (opened = null)} />{/snippet}
    </Loaded>
  {/if}
</div>

<style>
  div {
    padding-block: 0;
  }

  button {
    min-height: var(--tap);
    text-align: start;
  }
</style>
