<script lang="ts">
  import { BOT_NAMES } from '#app/lib/practice/practice.ts';
  import { number } from '#app/lib/text/formats.ts';

  const [left, right] = BOT_NAMES;
</script>

<div class="floor">
  <div class="felt">
    <span class="seat left">{left}<b>{number(940)}</b></span>
    <span class="seat right">{right}<b>{number(940)}</b></span>
    <span class="pot">
      {#each [-1, 1, 0] as side, step (side)}<i style:--side={side} style:--step={step}></i>{/each}
      <b>{number(140)}</b>
    </span>
    <span class="seat mine">Call 40</span>
  </div>
</div>

<style>
  .floor {
    background: #0b2b1f;
  }

  .felt {
    position: relative;
    display: grid;
    place-items: center;
    width: 13em;
    height: 8.6em;
    border: 0.5em solid #3d2718;
    border-radius: 5em;
    background: #146643;
    color: #f4faf5;
  }

  .seat {
    position: absolute;
    top: -1.4em;
    display: grid;
    min-width: 4.4em;
    padding: 0.2em 0.4em;
    border: 1px solid #6c8f7d;
    border-radius: 0.6em;
    background: #0a1f17;
    line-height: 1.1;
    white-space: nowrap;
  }

  .left {
    left: -0.3em;
  }

  .right {
    right: -0.3em;
  }

  .mine {
    top: auto;
    bottom: -1.1em;
    padding: 0.4em 0.9em;
    border: 0;
    background: #f5c451;
    color: #2a1f17;
    font-size: 1.2em;
  }

  .pot {
    display: flex;
    align-items: center;
    font-size: 1.6em;
  }

  .pot b {
    margin-left: 0.8em;
  }

  i {
    width: 1.2em;
    height: 1.2em;
    margin-right: -0.6em;
    border: 0.17em dashed #fff;
    border-radius: 50%;
    background: #c0392b;
    box-shadow: 0 0 0 1px #0008;
    animation: slide var(--slow) calc(0.6s + var(--step) * 0.5s) backwards;
  }

  i:nth-child(2) {
    background: #2c5aa8;
  }

  @keyframes slide {
    from {
      translate: calc(var(--side) * 1.6em + 0.6em) calc(1em - var(--side) * var(--side) * 1.9em);
    }
  }
</style>
