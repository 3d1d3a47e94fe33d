<script lang="ts">
  import Toggle from '#app/lib/ui/Toggle.svelte';
  import { spokenCalls } from './live.ts';
  import { canSpeak, say } from './speech.svelte.ts';

  function set(isOn: boolean): void {
    spokenCalls.value = isOn;
    // An iPhone only speaks later if it has first spoken from a tap.
    if (isOn) say('Eyes down');
  }
</script>

{#if canSpeak}<Toggle label="Speak the calls" checked={spokenCalls.value} onchange={set} />{/if}
