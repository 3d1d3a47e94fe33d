<script lang="ts">
  import { Remembered } from '#app/lib/phone/preferences.svelte.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { downloadCsv } from '#app/lib/ui/download.ts';
  import Icon from '#app/lib/ui/Icon.svelte';
  import { LIST_LIMITS, type Challenge } from '#shared/games/challenge-bingo/challenges.ts';
  import { challengeRoom } from '../live.ts';
  import { LARGEST_FILE_BYTES, readList, readListFile, type ListReading } from './read-list.ts';
  import { listAsCsv, listAsText } from './write-list.ts';

  const { onused }: { onused: () => void } = $props();
  const live = challengeRoom();
  const kept = new Remembered<Challenge[][]>('lists', [], [[{ text: '' }]]);
  // A long list is typed over many minutes, and a closed sheet must not lose it.
  const draft = new Remembered('list-draft', '');

  let reading = $derived(readList(draft.value));
  let hasOpenedFile = $state(false);
  const count = $derived(reading.challenges.length);
  const isBlank = $derived(draft.value.trim() === '' && !hasOpenedFile);

  /** Shows the list as it was understood, and keeps what was said about the original until it is edited. */
  function preview(read: ListReading): void {
    if (read.challenges.length > 0) draft.value = listAsText(read.challenges);
    reading = read;
  }

  async function openFile({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const bytes = await input.files?.[0]?.slice(0, LARGEST_FILE_BYTES + 1).arrayBuffer();
    if (!bytes) return;
    hasOpenedFile = true;
    preview(readListFile(new Uint8Array(bytes)));
    input.value = '';
  }

  function typed(event: Event & { currentTarget: HTMLTextAreaElement }): void {
    draft.value = event.currentTarget.value;
    const isPaste = event instanceof InputEvent && event.inputType === 'insertFromPaste';
    if (isPaste && !reading.problem) preview(reading);
  }

  function without(list: Challenge[]): Challenge[][] {
    return kept.value.filter((other) => listAsText(other) !== listAsText(list));
  }

  async function use(): Promise<void> {
    const { challenges } = reading;
    kept.value = [challenges, ...without(challenges)];
    if ((await live.send('use_list', { challenges })).success) onused();
  }
</script>

<label class="field">
  Paste or type, one challenge a line
  <textarea class="input" rows="8" dir="auto" aria-describedby="reading" value={draft.value} oninput={typed}
  ></textarea>
</label>
<div id="reading" role="status">
  {#if isBlank}
    <p class="hint">
      From {LIST_LIMITS.fewest} to {LIST_LIMITS.most} lines. End one with (easy), (medium) or (hard) if you like.
    </p>
  {:else}
    <b>{count} {count === 1 ? 'challenge' : 'challenges'}</b>
    {#each reading.dropped as note, index (index)}<p class="hint">{note}</p>{/each}
    {#if reading.problem}<p class="error">{reading.problem}</p>{/if}
  {/if}
</div>
<div class="row">
  <label class="button grow">Open a file<input class="unseen" type="file" onchange={openFile} /></label>
  <button
    class="button grow"
    disabled={count === 0}
    onclick={() => downloadCsv('challenges.csv', listAsCsv(reading.challenges))}
  >
    Export
  </button>
</div>
<SendButton class="button primary" disabled={reading.problem !== null} send={use}>Use this list</SendButton>

{#if kept.value.length > 0}
  <h3>Kept on this phone</h3>
  <ul class="list">
    {#each kept.value as list (list)}
      {const title = $derived(`${list[0]?.text} and ${list.length - 1} more`)}
      <li>
        <button class="grow one-line" onclick={() => (draft.value = listAsText(list))}>{title}</button>
        <button class="button quiet" aria-label="Forget {title}" onclick={() => (kept.value = without(list))}>
          <Icon name="close" />
        </button>
      </li>
    {/each}
  </ul>
{/if}

<style>
  textarea {
    flex: none;
    font-size: 16px;
    resize: vertical;
  }

  label:has(input:focus-visible) {
    outline: 3px solid var(--focus);
  }

  .one-line {
    min-height: var(--tap);
    text-align: start;
  }
</style>
