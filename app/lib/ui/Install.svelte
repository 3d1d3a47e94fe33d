<script lang="ts">
  import { install } from '#app/lib/phone/install.svelte.ts';
  import Icon from './Icon.svelte';
  import Loaded from './Loaded.svelte';

  // Only iOS has `standalone`, and it makes no offer of its own.
  const isIos =
    'standalone' in navigator ? navigator.maxTouchPoints > 0 : /iPhone|iPad/.test(navigator.userAgent);
  const needsSteps = isIos && !matchMedia('(display-mode: standalone)').matches;
  let showsSteps = $state(false);

  function start(): void {
    showsSteps = !install.offer;
    void install.offer?.prompt();
    install.offer = null;
  }
</script>

{#if install.offer || needsSteps}
  <button class="button quiet" onclick={start}><Icon name="download" />Install app</button>
{/if}
{#if showsSteps}
  <Loaded from={import('./InstallSheet.svelte')}>
    {#snippet children({ default: InstallSheet })}<InstallSheet
        onclose={() => (showsSteps = false)}
      />{/snippet}
  </Loaded>
{/if}
