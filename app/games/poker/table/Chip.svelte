<script lang="ts">
  const MARKS = 6;
</script>

<svg viewBox="0 0 20 20" aria-hidden="true">
  <circle cx="10" cy="10" r="10" fill="#c9372c" />
  <g fill="none" stroke="#fff">
    <circle cx="10" cy="10" r="8.2" stroke-width="3" pathLength={2 * MARKS} stroke-dasharray="0.8 1.2" />
    <circle cx="10" cy="10" r="4.2" />
  </g>
</svg>

<style>
  svg {
    display: block;
    flex: none;
    width: 1em;
    height: 1em;
  }
</style>
