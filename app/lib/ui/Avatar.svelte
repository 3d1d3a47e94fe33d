<script lang="ts">
  import { characters } from '#shared/protocol/names.ts';
  import Icon from './Icon.svelte';

  const { id, name, away = false }: { id: string; name: string; away?: boolean } = $props();
  // The golden angle keeps neighbours far apart on the colour wheel.
  const hue = $derived((Number(id.slice(1)) * 137.5 + 250) % 360);
</script>

<span class={{ away }} style:--hue={hue} aria-hidden="true">
  {#if away}<Icon name="moon" />{:else}{characters(name)[0]?.toUpperCase()}{/if}
</span>

<style>
  span {
    --icon: 55%;
    display: grid;
    flex: none;
    place-items: center;
    width: var(--avatar, 34px);
    height: var(--avatar, 34px);
    overflow: hidden;
    border-radius: 50%;
    background: hsl(var(--hue) 55% 80%);
    color: #241b15;
    font-size: calc(var(--avatar, 34px) * 0.48);
    font-weight: 800;
    line-height: 1;
  }

  .away {
    background: #cfc7bb;
  }
</style>
