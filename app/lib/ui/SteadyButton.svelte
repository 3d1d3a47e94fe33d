<!-- @component A button that rests for a moment when its meaning changes, so a tap meant for the old one misses. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  const RESTS_MS = 500;

  interface Props extends HTMLButtonAttributes {
    /** Anything that changes when the server changes what the button would do, or its price. */
    meaning: string | number;
  }

  const { meaning, disabled, children, ...rest }: Props = $props();
  const current = $derived(meaning);
  let steadyAt = $state<Props['meaning']>();

  $effect(() => {
    const waitingFor = current;
    const timer = setTimeout(() => (steadyAt = waitingFor), RESTS_MS);
    return () => clearTimeout(timer);
  });
</script>

<button {...rest} disabled={disabled || steadyAt !== current}>{@render children?.()}</button>
