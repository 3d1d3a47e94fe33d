<script lang="ts">
  import { install } from '#app/lib/phone/install.svelte.ts';
  import Icon from './Icon.svelte';
  import Sheet from './Sheet.svelte';
  import Steps from './Steps.svelte';

  const IOS_STEPS = [
    'Tap Share in Safari: the square with an arrow.',
    'Choose “Add to Home Screen”.',
    'Open Tableside from there. Your seat comes with you.',
  ];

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
  <Sheet title="Install Tableside" onclose={() => (showsSteps = false)}><Steps steps={IOS_STEPS} /></Sheet>
{/if}
