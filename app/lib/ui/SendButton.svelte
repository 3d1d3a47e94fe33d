<!-- @component Sends one command. It shows at once that it is sending, and a second tap does nothing. -->
<script lang="ts">
  import type { HTMLButtonAttributes } from 'svelte/elements';

  interface Props extends HTMLButtonAttributes {
    send: () => Promise<unknown>;
  }

  const { send, children, ...rest }: Props = $props();
  let isSending = $state(false);

  async function press(): Promise<void> {
    if (isSending) return;
    isSending = true;
    await send();
    isSending = false;
  }
</script>

<button type="button" class="button" {...rest} aria-busy={isSending} onclick={press}>
  {@render children?.()}
</button>
