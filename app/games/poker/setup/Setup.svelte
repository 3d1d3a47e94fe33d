<!-- @component The host's first screen. The stakes come before the QR code, since guests buy in as they arrive. -->
<script lang="ts">
  import type { Answer } from '#shared/protocol/messages.ts';
  import { pokerRoom } from '../live.ts';
  import TournamentButton from '../tournament/TournamentButton.svelte';
  import type { Changes } from './draft.ts';
  import SettingsForm from './SettingsForm.svelte';

  const live = pokerRoom();
  const id = $props.id();
  let isSending = $state(false);

  const send = (settings: Changes): Promise<Answer> => live.send('open_table', { settings }, { quiet: true });
</script>

<div class="setup stack grow">
  <h2 class="centred">What are the stakes?</h2>
  <SettingsForm {id} {send} bind:isSending />
  <span class="grow"></span>
  <footer>
    <TournamentButton />
    <button class="button primary" form={id} aria-busy={isSending}>Open the table</button>
  </footer>
</div>

<style>
  .setup {
    container-type: inline-size;
    width: min(100%, var(--column));
    margin-inline: auto;
    padding: var(--space-1) var(--space-3);
  }

  footer {
    position: sticky;
    bottom: 0;
    display: flex;
    gap: var(--space-2);
    padding: var(--space-2);
    border-radius: var(--radius-large);
    /* The form scrolls beneath, and would show between the buttons. */
    background: var(--ground);

    > :global(button) {
      flex: 1;
      padding-inline: var(--space-2);
    }
  }

  /* With large text the two would hide the form. */
  @container (width < 17rem) {
    footer {
      position: static;
      flex-direction: column;
    }
  }
</style>
