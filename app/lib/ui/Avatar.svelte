<script lang="ts">
  import { avatarColour, initialOf } from './avatar.ts';
  import Icon from './Icon.svelte';

  const { id, name, away = false }: { id: string; name: string; away?: boolean } = $props();
</script>

<span class={{ away }} style:--colour={avatarColour(id)} aria-hidden="true">
  {#if away}<Icon name="moon" />{:else}{initialOf(name)}{/if}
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
    background: var(--colour);
    color: #241b15;
    font-size: calc(var(--avatar, 34px) * 0.48);
    font-weight: 800;
    line-height: 1;
  }

  .away {
    background: #cfc7bb;
  }
</style>
