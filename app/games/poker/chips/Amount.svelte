<!-- @component Chips, never rounded: past `fits` characters the figures get smaller instead. -->
<script lang="ts">
  import { chips } from '../live.ts';

  const { amount, fits }: { amount: number; fits: number } = $props();
  const text = $derived(chips(amount));
</script>

<b style:font-size="{Math.min(1, fits / text.length)}em">{text}</b>

<style>
  b {
    font-weight: 800;
    white-space: nowrap;
  }
</style>
