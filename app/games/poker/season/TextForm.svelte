<!-- @component A sheet that saves one line of text. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import type { SendOptions } from '#app/lib/room/state/live-room.svelte.ts';
  import Sheet from '#app/lib/ui/Sheet.svelte';
  import type { Answer } from '#shared/protocol/messages.ts';
  import SendForm from '../forms/SendForm.svelte';

  interface Props {
    title: string;
    label: string;
    hint: string;
    saved: string;
    maxlength: number;
    send: (text: string, options: SendOptions) => Promise<Answer>;
    onclose: () => void;
  }

  const { title, label, hint, saved, maxlength, send, onclose }: Props = $props();
  const id = $props.id();
  let text = $state(untrack(() => saved));
</script>

<Sheet {title} {onclose}>
  <SendForm action="Save" send={(options) => send(text, options)} onsent={onclose}>
    <div class="field">
      <label for={id}>{label}</label>
      <input {id} class="input" dir="auto" autocomplete="off" {maxlength} bind:value={text} />
    </div>
    <p class="hint">{hint}</p>
  </SendForm>
</Sheet>
