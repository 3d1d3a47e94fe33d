<!-- @component Sends one command. It shows at once that it is sending, and a second tap does nothing. -->
<script lang="ts">
  import type { ButtonProps } from './button-props.ts';

  interface Props extends Omit<ButtonProps, 'aria-pressed' | 'aria-haspopup'> {
    send: () => Promise<unknown>;
  }

  const { send, class: look = 'button', disabled, 'aria-label': label, children }: Props = $props();
  let isSending = $state(false);

  async function press(): Promise<void> {
    if (isSending) return;
    isSending = true;
    await send();
    isSending = false;
  }
</script>

<button type="button" class={look} {disabled} aria-label={label} aria-busy={isSending} onclick={press}>
  {@render children?.()}
</button>
