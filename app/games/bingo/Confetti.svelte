<script lang="ts">
  import type Confetti from 'canvas-confetti';

  const COLOURS = ['#b3341f', '#f5c451', '#1c6b45', '#2f62c4', '#fff8ea'];

  function burst(confetti: typeof Confetti, canvas: HTMLCanvasElement): () => void {
    // The default cannon draws in a worker made from a blob, which the content security policy forbids.
    const fire = confetti.create(canvas, { resize: true, disableForReducedMotion: true });
    void fire({ particleCount: 140, spread: 100, origin: { y: 0.45 }, colors: COLOURS });
    return () => fire.reset();
  }
</script>

<!-- Here from the start, so that the canvas arriving late is not taken for a new screen. -->
<div>
  {#await import('canvas-confetti') then { default: confetti }}
    <canvas aria-hidden="true" {@attach (canvas) => burst(confetti, canvas)}></canvas>
  {:catch}
    <!-- A win is a win without it. -->
  {/await}
</div>

<style>
  div {
    position: fixed;
    inset: 0;
    z-index: 4;
    pointer-events: none;
  }

  canvas {
    width: 100%;
    height: 100%;
  }
</style>
