<script lang="ts">
  import { encode } from 'uqr';

  const { link }: { link: string } = $props();
  const { data, size } = $derived(encode(link, { ecc: 'M', border: 3 }));
  const modules = $derived(
    data.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))),
  );
</script>

<svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code for {link}">
  <path d={modules.join('')} />
</svg>

<style>
  svg {
    display: block;
    width: 100%;
    border-radius: var(--radius);
    background: #fff;
    fill: #1b1613;
    shape-rendering: crispEdges;
  }
</style>
