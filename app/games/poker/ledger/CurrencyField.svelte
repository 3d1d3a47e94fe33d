<script lang="ts">
  const COMMON = ['USD', 'EUR', 'GBP', 'CAD', 'AUD', 'INR', 'BRL', 'MXN', 'CHF'];
  const names = new Intl.DisplayNames(document.documentElement.lang, { type: 'currency' });
  const groups = [
    ['Common', COMMON],
    ['Others', Intl.supportedValuesOf('currency').filter((code) => !COMMON.includes(code))],
  ] as const;

  interface Props {
    label: string;
    /** Empty for none. */
    currency: string;
  }

  let { label, currency = $bindable() }: Props = $props();
  const id = $props.id();
</script>

<div class="field">
  <label for={id}>{label}</label>
  <select {id} class="input" bind:value={currency}>
    <option value="">None, just chips</option>
    {#each groups as [group, codes] (group)}
      <optgroup label={group}>
        {#each codes as code (code)}<option value={code}>{code} · {names.of(code)}</option>{/each}
      </optgroup>
    {/each}
  </select>
</div>
