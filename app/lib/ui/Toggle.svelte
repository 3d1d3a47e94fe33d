<script lang="ts">
  interface Props {
    label: string;
    hint?: string;
    checked: boolean;
    onchange: (checked: boolean) => void;
  }

  const { label, hint, checked, onchange }: Props = $props();
</script>

<label class="row">
  <span class="grow">
    <b>{label}</b>
    {#if hint}<span class="hint">{hint}</span>{/if}
  </span>
  <input type="checkbox" {checked} onchange={(event) => onchange(event.currentTarget.checked)} />
</label>

<style>
  label {
    min-height: var(--tap);
  }

  .hint {
    display: block;
  }
</style>
