<!-- @component How to install on an iPhone, which makes no offer of its own. -->
<script lang="ts">
  import Sheet from './Sheet.svelte';
  import Steps from './Steps.svelte';

  const STEPS = [
    'Tap Share in Safari: the square with an arrow.',
    'Choose “Add to Home Screen”.',
    'Open Tableside from there. Your seat comes with you.',
  ];

  const { onclose }: { onclose: () => void } = $props();
</script>

<Sheet title="Install Tableside" {onclose}><Steps steps={STEPS} /></Sheet>
