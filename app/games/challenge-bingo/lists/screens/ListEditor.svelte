<script lang="ts">
  import { untrack } from 'svelte';
  import { plural } from '#app/lib/text/formats.ts';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { LIST_LIMITS } from '#shared/games/challenge-bingo/challenges.ts';
  import { cleanText } from '#shared/protocol/names.ts';
  import { cleanDraft, keepDraft, keptDraft, type Draft } from '../drafts.ts';
  import { library } from '../library.svelte.ts';
  import { freeCentreLine, keyword } from '../reader/keywords.ts';
  import { openFile } from '../reader/open-file.ts';
  import { contentOf, previewOf, shortened } from '../reader/preview.ts';
  import { readList } from '../reader/read-list.ts';
  import type { Sheet } from '../reader/workbook.ts';
  import { defaultTitle, newListId, type SavedList } from '../saved-lists.ts';
  import Preview from './Preview.svelte';
  import TableChoices from './TableChoices.svelte';
  import TextBox from './TextBox.svelte';
  import UndoBar from './UndoBar.svelte';
  import { boardsFilled, challengeCount, countProblem, whyRefused } from './words.ts';

  interface Props {
    /** Missing for a new list. */
    list: SavedList | undefined;
    action: string;
    onsaved: (list: SavedList) => Promise<void> | void;
  }

  const { list, action, onsaved }: Props = $props();
  const id = $props.id();
  const clean = untrack(() => cleanDraft(list));
  const listId = untrack(() => list?.id ?? newListId());
  const isClean = (draft: Draft): boolean => JSON.stringify(draft) === JSON.stringify(clean);

  let draft = $state.raw(untrack(() => keptDraft(list) ?? clean));
  let replaced = $state.raw<Draft>();
  let sheets = $state.raw<Sheet[]>([]);
  /** A title that came from one file gives way to the next file's. */
  let fileName = '';
  let fileProblem = $state('');
  let showsOnlyLeftOut = $state(false);

  const reading = $derived(readList(draft.text, draft.layout));
  const entries = $derived(previewOf(reading.lines, draft.taps));
  const content = $derived(contentOf(entries));
  const count = $derived(content.challenges.length);
  const leftOut = $derived(entries.filter((entry) => entry.leftOut));
  const repeats = $derived(leftOut.filter((entry) => entry.leftOut === 'repeat').length);
  const problem = $derived(reading.unreadable ? whyRefused(reading.unreadable) : countProblem(count));

  function change(changes: Partial<Draft>): void {
    draft = { ...draft, ...changes };
    fileProblem = '';
    keepDraft(list, isClean(draft) ? null : draft);
  }

  function replace(changes: Partial<Draft>): void {
    if (draft.text.trim()) replaced = draft;
    showsOnlyLeftOut = false;
    change({ layout: {}, taps: {}, ...changes });
  }

  /** What was typed since is replaced in its turn, so a second Undo brings that back. */
  function undo(): void {
    const earlier = { ...replaced };
    [replaced, sheets] = [undefined, []];
    replace(earlier);
  }

  async function open({ currentTarget: input }: { currentTarget: HTMLInputElement }): Promise<void> {
    const file = input.files?.[0];
    if (!file) return;
    const opened = await openFile(file).catch(() => null);
    input.value = '';
    if (!opened) fileProblem = 'That file could not be opened. Check your connection, and try again.';
    else if (opened.unreadable) fileProblem = whyRefused(opened.unreadable);
    else if (!opened.sheets[0]?.text.trim()) fileProblem = 'That file is empty.';
    else {
      sheets = opened.sheets;
      const name = shortened(file.name.replace(/\.\w+$/, ''), LIST_LIMITS.longestTitle);
      replace({
        text: opened.sheets[0].text,
        title: draft.title && draft.title !== fileName ? draft.title : name,
      });
      fileName = name;
    }
  }

  async function save(): Promise<void> {
    const title = shortened(cleanText(draft.title), LIST_LIMITS.longestTitle);
    const saved = { id: listId, title: title || defaultTitle(content.challenges), ...content };
    library.save(saved);
    keepDraft(list, null);
    await onsaved(saved);
  }
</script>

<label class="field">
  Title
  <input
    class="input"
    dir="auto"
    maxlength={LIST_LIMITS.longestTitle}
    value={draft.title}
    oninput={({ currentTarget }) => change({ title: currentTarget.value })}
  />
</label>
<TextBox
  text={draft.text}
  describedBy={id}
  onedit={(text) => change({ text })}
  onreplace={(text) => replace({ text })}
/>
<div class="row buttons">
  <label class="button grow">Open a file<input class="unseen" type="file" onchange={open} /></label>
  {#if !isClean(draft)}
    <button class="button grow" onclick={() => ((sheets = []), replace(clean))}>Start again</button>
  {/if}
</div>
{#if replaced}<UndoBar text="The text was replaced." onundo={undo} />{/if}

{#if sheets.length > 1}
  <label class="field">
    <span>Sheet</span>
    <select
      class="input"
      onchange={({ currentTarget }) => replace({ text: sheets[currentTarget.selectedIndex]?.text ?? '' })}
    >
      {#each sheets as sheet (sheet)}<option>{sheet.name}</option>{/each}
    </select>
  </label>
{/if}
{#if reading.table}
  <TableChoices
    table={reading.table}
    onchoose={(choice) => change({ layout: { ...draft.layout, ...choice }, taps: {} })}
  />
{/if}

{#if leftOut.length > 0}
  <div class="row buttons">
    <p class="grow">
      {plural(leftOut.length, [
        '# line is left out. Tap it to keep it.',
        '# lines are left out. Tap one to keep it.',
      ])}
      {#if repeats > 0}{plural(repeats, ['# is a repeat.', '# are repeats.'])}{/if}
    </p>
    <button
      class="button"
      aria-pressed={showsOnlyLeftOut}
      onclick={() => (showsOnlyLeftOut = !showsOnlyLeftOut)}
    >
      {plural(leftOut.length, ['Only that one', 'Only those'])}
    </button>
  </div>
{/if}
{#if entries.length > 0}
  <Preview
    entries={showsOnlyLeftOut && leftOut.length > 0
      ? entries.filter((entry) => entry.leftOut || entry.key in draft.taps)
      : entries}
    ontap={(entry) => change({ taps: { ...draft.taps, [entry.key]: entry.leftOut !== undefined } })}
  />
{/if}

<div class={['stack', 'foot', { pinned: entries.length > 0 }]}>
  {#if fileProblem}<p class="error" role="alert">{fileProblem}</p>{/if}
  <p {id} role="status">
    {#if draft.text.trim() === ''}
      <span class="hint">
        End a line with ({keyword('easy')}), ({keyword('medium')}) or ({keyword('hard')}) if you like. A line
        that says “{freeCentreLine()}” is the free centre.
      </span>
    {:else}
      {#if !reading.unreadable}<b>{challengeCount(count)}</b>{/if}
      {#if leftOut.length > 0}<span class="tag">
          {plural(leftOut.length, ['# left out', '# left out'])}
        </span>{/if}
      <span class={['verdict', problem ? 'error' : 'hint']}>{problem ?? boardsFilled(count)}</span>
    {/if}
  </p>
  <SendButton class="button primary" disabled={problem !== null} send={save}>{action}</SendButton>
</div>

<style>
  label.button {
    position: relative;
  }

  label.button:focus-within {
    outline: 3px solid var(--focus);
  }

  .buttons {
    flex-wrap: wrap;
  }

  .buttons > .grow {
    flex-basis: 8rem;
  }

  .foot {
    gap: var(--space-2);
    margin-top: auto;
  }

  .verdict {
    display: block;
  }

  /* Not where it would cover most of the screen. */
  @media (min-height: 32em) {
    .pinned {
      position: sticky;
      bottom: 0;
      margin-inline: calc(-1 * var(--space-4));
      padding: var(--space-2) var(--space-4) max(var(--space-3), env(safe-area-inset-bottom));
      border-top: 1px solid var(--edge);
      background: var(--ground);
    }
  }
</style>
