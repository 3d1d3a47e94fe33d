<script>
  let marked = $state(false);
</script>

<div role="group" aria-label="Your board">
  <button aria-pressed={marked} style:color={marked ? 'red' : null} onclick={() => (marked = !marked)}>
    One square
  </button>
</div>
