<!-- @component A form for the table as it stood when it was opened. A refusal keeps what was typed. -->
<script lang="ts">
  import type { Snippet } from 'svelte';
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import type { Answer } from '#shared/protocol/messages.ts';
  import { pokerRoom } from '../live.ts';

  const STALE = 'The table has changed since you opened this. Check the figures, then try again.';

  interface Props {
    /** The button's words. */
    action: string;
    /** Null if the player thought better of it. */
    send: (options: SendOptions) => Promise<Answer | null>;
    onsent: () => void;
    disabled?: boolean;
    children: Snippet;
  }

  const { action, send, onsent, disabled = false, children }: Props = $props();
  const live = pokerRoom();
  let moment = live.room.revision;
  let isSending = $state(false);
  let error = $state('');

  async function submit(event: SubmitEvent): Promise<void> {
    event.preventDefault();
    // A sheet may have been opened from inside another form.
    event.stopPropagation();
    if (isSending) return;
    isSending = true;
    error = '';
    const answer = await send({ moment, quiet: true });
    isSending = false;
    if (!answer) return;
    if (answer.success) return onsent();
    const isStale = answer.error.code === 'STALE_MOMENT';
    if (isStale) moment = live.room.revision;
    error = isStale ? STALE : live.explain(answer.error);
  }
</script>

<form class="stack" onsubmit={submit}>
  {@render children()}
  <footer class="stack">
    {#if error}<p class="error" role="alert">{error}</p>{/if}
    <button class="button primary" aria-busy={isSending} {disabled}>{action}</button>
  </footer>
</form>

<style>
  /* Under the thumb however long the form, where the screen has the height for it. */
  @media (height > 30rem) {
    footer {
      position: sticky;
      bottom: 0;
      margin-bottom: calc(-1 * var(--space-3));
      padding-block: var(--space-2) max(var(--space-3), env(safe-area-inset-bottom));
      background: var(--ground);
    }

    :global(dialog):has(footer) {
      scroll-padding-bottom: 6rem;
    }
  }
</style>
