<!-- @component A few pretend cards with a caption. Those after the first `shown` lie face down. -->
<script lang="ts">
  const { cards, shown, label }: { cards: string[]; shown: number; label: string } = $props();
</script>

<figure>
  <div>
    {#each cards as card, index (card)}
      {#if index < shown}
        <span class={{ red: /[♥♦]/.test(card) }}>{card.slice(0, -1)}<br />{card.slice(-1)}&#xfe0e;</span>
      {:else}
        <span class="back"></span>
      {/if}
    {/each}
  </div>
  <figcaption>{label}</figcaption>
</figure>

<style>
  div {
    display: flex;
    justify-content: center;
    gap: 0.12em;
  }

  span {
    width: 1.5em;
    height: 2.2em;
    padding-top: 0.1em;
    border: 1px solid #8c7a66;
    border-radius: 0.25em;
    background: #fff;
    color: #1b1613;
    font-weight: 800;
    line-height: 0.95;
    letter-spacing: -0.08em;
    white-space: nowrap;
  }

  .red {
    color: #c01818;
  }

  .back {
    background: repeating-linear-gradient(45deg, #2c5aa8 0 3px, #5c84c8 3px 5px);
    box-shadow: inset 0 0 0 2px #fff;
  }

  figcaption {
    color: var(--soft-ink);
    font-size: 0.8em;
  }
</style>
