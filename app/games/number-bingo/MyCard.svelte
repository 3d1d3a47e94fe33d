<!-- @component The way to my card in the lobby. The card opens in a sheet, where nobody's arrival can move it. -->
<script lang="ts">
  import Arrange from './Arrange.svelte';
  import { numberRoom } from './live.ts';

  const live = numberRoom();
  let isOpen = $state(false);

  function shuffle(): void {
    isOpen = true;
    void live.send('shuffle_card', {}, { as: live.actingFor });
  }
</script>

<div class="row">
  <button class="button open" onclick={() => (isOpen = true)}>
    <span class="ball" aria-hidden="true">25</span>
    <span class="grow">Lay out your card</span>
  </button>
  {#if !live.cover}<button class="button" onclick={shuffle}>Shuffle</button>{/if}
</div>
{#if isOpen}
  {#key live.seatId}<Arrange onclose={() => (isOpen = false)} />{/key}
{/if}

<style>
  .row {
    flex: none;
    flex-wrap: wrap;
    align-items: stretch;
    gap: var(--space-2);
    width: min(100% - 2 * var(--space-3), 26rem);
    margin-inline: auto;
  }

  button {
    flex: auto;
    padding-inline: var(--space-2);
  }

  .open {
    flex: 9 1 10rem;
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
