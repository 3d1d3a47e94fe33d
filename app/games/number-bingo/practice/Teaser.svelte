<script lang="ts">
  const CARD = [7, 19, 3, 24, 11, 15, 1, 22, 9, 17, 4, 13, 20, 6, 25, 21, 10, 16, 2, 14, 12, 23, 8, 18, 5];
  const CALLED = [19, 2, 13, 12, 25, 6, 4, 20];
</script>

<div class="cloth">
  <div class="paper">
    <!-- @wc-ignore -->
    {#each 'BINGO' as letter, index (letter)}<b class={{ struck: index === 0 }}>{letter}</b>{/each}
    {#each CARD as number (number)}
      <span class={{ called: CALLED.includes(number) }} style:--step={CALLED.indexOf(number)}>{number}</span>
    {/each}
  </div>
</div>

<style>
  .cloth {
    background:
      radial-gradient(#ffffff12 1px, #0000 1.5px) 0 0 / 14px 14px,
      #24466f;
  }

  .paper {
    display: grid;
    grid-template: repeat(6, 1.6em) / repeat(5, 1.9em);
    place-items: center;
    gap: 0.1em;
    padding: 0.3em 0.5em;
    border-radius: 0.5em;
    background: #fffdf6;
    color: #1d2738;
    line-height: 1.6;
    rotate: -2deg;
  }

  b {
    font-size: 1.3em;
    font-weight: 900;
    line-height: 1;
  }

  .struck {
    color: #b81f5c;
    text-decoration: line-through 0.15em;
    animation: strike var(--slow) 1.7s backwards;
  }

  span {
    width: 1.6em;
    border-radius: 50%;
    white-space: nowrap;
  }

  .called {
    background: #b81f5c;
    color: #fff;
    animation: strike var(--slow) calc(var(--step) * 0.2s) backwards;
  }

  @keyframes strike {
    from {
      background: none;
      color: #1d2738;
      text-decoration-color: transparent;
    }
  }
</style>
