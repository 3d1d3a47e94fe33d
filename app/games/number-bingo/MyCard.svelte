<!-- @component The way to my card in the lobby. The card opens in a sheet, where nobody's arrival can move it. -->
<script lang="ts">
  import Icon from '#app/lib/ui/Icon.svelte';
  import Arrange from './Arrange.svelte';
  import { numberRoom } from './live.ts';

  const live = numberRoom();
  let isOpen = $state(false);
</script>

<button class="button" onclick={() => (isOpen = true)}>
  <span class="ball" aria-hidden="true">25</span>
  <span class="grow">Lay out your card</span>
  <Icon name="next" />
</button>
{#if isOpen}
  {#key live.seatId}<Arrange onclose={() => (isOpen = false)} />{/key}
{/if}

<style>
  button {
    flex: none;
    width: min(100% - 2 * var(--space-3), 26rem);
    margin-inline: auto;
    padding-inline: var(--space-3);
    text-align: start;
  }

  .ball {
    display: grid;
    flex: none;
    place-items: center;
    width: 30px;
    height: 30px;
    border-radius: 50%;
    background: var(--dauber);
    color: #fff;
    font-size: 14px;
  }
</style>
