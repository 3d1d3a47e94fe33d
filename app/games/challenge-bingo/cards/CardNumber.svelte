<script lang="ts">
  let { value = $bindable(), max }: { value: number | null; max: number } = $props();
</script>

<label class="field grow">
  Card number
  <input class="input" type="number" inputmode="numeric" min="1" {max} required bind:value />
</label>
