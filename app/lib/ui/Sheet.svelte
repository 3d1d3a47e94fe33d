<!-- @component A dialog that rises from the bottom. It is open for as long as it is rendered. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import Icon from './Icon.svelte';
  import { guardTaps } from './tap-guard.ts';
  import Toast from './Toast.svelte';

  const { title, onclose, children }: { title: string; onclose: () => void; children: Snippet } = $props();
  const id = $props.id();

  // A sheet with a new title is a new screen, and so is what a sheet uncovers.
  const heading = $derived(title);
  $effect(() => {
    void heading;
    guardTaps();
    return guardTaps;
  });

  function open(dialog: HTMLDialogElement): () => void {
    const opener = document.activeElement;
    dialog.showModal();
    // A press on the backdrop lands on the dialog itself. The end of a long press that opened it does not.
    let pressed: EventTarget | null = null;
    dialog.onpointerdown = ({ target }) => (pressed = target);
    dialog.addEventListener('click', ({ target }) => target === dialog && pressed === dialog && onclose());
    return () => opener instanceof HTMLElement && opener.focus();
  }
</script>

<dialog aria-labelledby={id} {onclose} {@attach open}>
  <div class="stack">
    <div class="row title">
      <h2 {id} class="grow">{title}</h2>
      <button class="button quiet" aria-label="Close" onclick={onclose}><Icon name="close" /></button>
    </div>
    {@render children()}
  </div>
  <Toast />
</dialog>

<style>
  dialog {
    --gap: var(--space-3);
    width: 100%;
    max-width: var(--column);
    /* Leaves room above for a toast, unless the screen is very low. */
    max-height: max(min(94dvh, 340px), 100dvh - 48px);
    margin: auto auto 0;
    padding: 0;
    border: 0;
    border-radius: var(--radius-large) var(--radius-large) 0 0;
    background: var(--ground);
    color: var(--ink);
    font-size: 1rem;
    text-align: start;
    overscroll-behavior: contain;
    scroll-padding-top: 4rem;
    animation: rise var(--quick) ease-out;
  }

  dialog::backdrop {
    background: #120c08a6;
  }

  dialog > div {
    padding: var(--space-2) var(--space-4) max(var(--space-4), env(safe-area-inset-bottom));
  }

  .title {
    position: sticky;
    top: 0;
    z-index: 3;
    margin-inline: calc(-1 * var(--space-4));
    padding-inline: var(--space-4);
    background: var(--ground);
  }

  h2 {
    font-size: min(1.375rem, 10vw);
  }

  button {
    align-self: start;
    margin-right: calc(-1 * var(--space-2));
  }

  @media (min-width: 40rem) and (min-height: 40rem) {
    dialog {
      margin: auto;
      border-radius: var(--radius-large);
    }
  }

  @keyframes rise {
    from {
      translate: 0 32px;
    }
  }
</style>
