<script lang="ts">
  import { goto } from '$app/navigation';
  import { openAsRoom } from '#app/lib/phone/room-files.ts';
  import { explain } from '#app/lib/text/say.svelte.ts';
  import type { Problem, WordedProblem } from '#shared/protocol/refusal.ts';

  let input: HTMLInputElement;
  let isOpening = $state(false);
  let problem = $state.raw<Problem | WordedProblem | null>(null);

  async function open(): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    isOpening = true;
    const reply = await openAsRoom(file);
    problem = reply.error ?? null;
    // So that the same file can be tried again.
    input.value = '';
    isOpening = false;
    if (!reply.error) await goto(`/game/${reply.roomId}`);
  }
</script>

<button class="button quiet" aria-busy={isOpening} onclick={() => isOpening || input.click()}>
  Open a saved game
</button>
<input type="file" hidden bind:this={input} onchange={open} />
{#if problem}<p class="error centred" role="alert">{explain(problem)}</p>{/if}

<style>
  p {
    flex-basis: 100%;
  }
</style>
