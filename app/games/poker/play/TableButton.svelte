<!-- @component A button that the table can change: it rests when that happens, and sends once. -->
<script lang="ts">
  import type { ButtonProps } from '#app/lib/ui/button-props.ts';
  import SteadyButton from '#app/lib/ui/SteadyButton.svelte';

  interface Props extends ButtonProps {
    meaning: string | number;
    send: () => unknown;
    /** Its command is on its way, perhaps from before a reload. */
    busy?: boolean;
    /** A second line, under the label. */
    note?: string | undefined;
  }

  const { send, busy = false, note, children, class: look, ...rest }: Props = $props();
  let isSending = $state(false);

  async function press(): Promise<void> {
    if (isSending || busy) return;
    isSending = true;
    await send();
    isSending = false;
  }
</script>

<SteadyButton type="button" class={['button', look]} {...rest} aria-busy={isSending || busy} onclick={press}>
  <span>
    {@render children?.()}
    {#if note}<small>{note}</small>{/if}
  </span>
</SteadyButton>

<style>
  span {
    min-width: 0;
  }

  small {
    display: block;
    font-size: 0.75rem;
    font-weight: 600;
  }
</style>
