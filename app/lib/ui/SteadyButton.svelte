<!-- @component A button that rests for a moment when its meaning changes, so a tap meant for the old one misses. -->
<script lang="ts">
  import type { ButtonProps } from './button-props.ts';

  const RESTS_MS = 500;

  interface Props extends ButtonProps {
    type?: 'button' | 'submit';
    'aria-busy'?: boolean;
    onclick?: (event: MouseEvent) => void;
    /** Anything that changes when the server changes what the button would do, or its price. */
    meaning: string | number;
  }

  const props: Props = $props();
  const current = $derived(props.meaning);
  let steadyAt = $state<Props['meaning']>();

  $effect(() => {
    const waitingFor = current;
    const timer = setTimeout(() => (steadyAt = waitingFor), RESTS_MS);
    return () => clearTimeout(timer);
  });
</script>

<button
  type={props.type}
  class={props.class}
  aria-label={props['aria-label']}
  aria-pressed={props['aria-pressed']}
  aria-haspopup={props['aria-haspopup']}
  aria-busy={props['aria-busy']}
  onclick={props.onclick}
  disabled={props.disabled || steadyAt !== current}
>
  {@render props.children?.()}
</button>
