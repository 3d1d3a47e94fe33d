<script lang="ts">
  const rows = [
    ['A blank is played', 'A deep sigh', 'Nice one!'],
    ['Is that a word?', 'A triple word', 'A tile falls off'],
    ['A word ends in Y', 'The Q is played', 'Hurry up!'],
  ];
</script>

<div class="wood">
  <div class="board">
    {#each rows as row, down (down)}
      {#each row as text, across (across)}
        <span class={{ marked: across === down }} style:--step={across}>{text}</span>
      {/each}
    {/each}
  </div>
</div>

<style>
  .wood {
    background: repeating-linear-gradient(91deg, #0000 0 13px, #0002 14px, #0000 16px 37px), #7a4826;
  }

  .board {
    display: grid;
    grid-template: repeat(3, 3.5em) / repeat(3, 4.3em);
    gap: 0.25em;
  }

  span {
    display: grid;
    place-content: center;
    padding: 0 0.15em 0.2em;
    overflow: hidden;
    border-radius: 0.6em;
    background: #fbefd2;
    box-shadow: inset 0 -0.25em 0 #0003;
    color: #2a1f17;
    font-size: 0.9em;
    line-height: 1.05;
  }

  /* Other languages take more room than these squares were cut for. */
  span:not(:lang(en)) {
    font-size: 0.7em;
  }

  .marked {
    background: #a12a17;
    color: #fff6e4;
    rotate: -3deg;
    animation: stamp var(--slow) calc(0.4s + var(--step) * 0.5s) backwards;
  }

  @keyframes stamp {
    from {
      background: #fbefd2;
      color: #2a1f17;
      rotate: 0deg;
    }

    40% {
      scale: 1.2;
    }
  }
</style>
