<script lang="ts">
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { canSpeak, speak } from './speech.svelte.ts';

  const { isOn, onchange }: { isOn: boolean; onchange: (isOn: boolean) => void } = $props();

  function set(checked: boolean): void {
    onchange(checked);
    // An iPhone only speaks later if it has first spoken from a tap.
    if (checked) speak('Eyes down');
  }
</script>

{#if canSpeak}<Toggle label="Speak the calls" checked={isOn} onchange={set} />{/if}
