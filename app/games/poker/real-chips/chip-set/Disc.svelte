<script lang="ts">
  import { PAINTS, type Colour } from './chip-set.ts';

  const { colour }: { colour: Colour } = $props();
</script>

<span style:background-color={PAINTS[colour]}></span>

<style>
  span {
    display: inline-block;
    flex: none;
    width: 1.6em;
    height: 1.6em;
    border: 0.22em dashed #fffc;
    border-radius: 50%;
    box-shadow: 0 0 0 1px var(--strong-edge);
    vertical-align: middle;
  }
</style>
