<script lang="ts" module>
  const loadEncoder = once(() => import('uqr'));
  atLeisure(loadEncoder);
</script>

<script lang="ts">
  import { atLeisure, once } from '../loading.ts';
  import LoadFailed from './LoadFailed.svelte';

  const { link }: { link: string } = $props();
  const pathOf = (rows: boolean[][]): string =>
    rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : ''))).join('');
</script>

{#await loadEncoder()}
  <svg viewBox="0 0 1 1" aria-hidden="true"></svg>
{:then { encode }}
  {const { data, size } = $derived(encode(link, { ecc: 'M', border: 3 }))}
  <svg viewBox="0 0 {size} {size}" role="img" aria-label="QR code for {link}">
    <path d={pathOf(data)} />
  </svg>
{:catch}
  <LoadFailed />
{/await}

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
