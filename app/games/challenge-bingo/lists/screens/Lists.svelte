<!-- @component This phone's lists, on their own page or in a lobby. -->
<script lang="ts">
  import { untrack } from 'svelte';
  import Icon from '#app/lib/ui/Icon.svelte';
  import SendButton from '#app/lib/ui/SendButton.svelte';
  import { holdsScreens } from '#app/lib/ui/tap-guard.ts';
  import { isolate } from '#shared/text/formats.ts';
  import { keptDraft } from '../drafts.ts';
  import { library } from '../library.svelte.ts';
  import type { SavedList } from '../saved-lists.ts';
  import ListDetails from './ListDetails.svelte';
  import ListEditor from './ListEditor.svelte';
  import UndoBar from './UndoBar.svelte';
  import { challengeCount } from './words.ts';

  /** `onuse` plays a list, where there is a room to play it in. */
  const { onuse }: { onuse?: (list: SavedList) => Promise<void> } = $props();

  library.refresh();
  let openId = $state<string>();
  let isEditing = $state(untrack(() => library.lists.length === 0));
  const list = $derived(library.lists.find(({ id }) => id === openId));
  const change = $derived(library.lastChange);
  let top = $state<HTMLElement>();

  function show(id?: string, editing = false): void {
    [openId, isEditing] = [id, editing];
    // The button that was pressed is about to go, and may be far down a long list.
    top?.focus({ preventScroll: true });
    (top?.closest('dialog') ?? window).scrollTo(0, 0);
  }

  async function saved(list: SavedList): Promise<void> {
    await onuse?.(list);
    show(list.id);
  }

  function remove(list: SavedList): void {
    library.delete(list);
    show();
  }
</script>

<svelte:window onstorage={() => library.refresh()} />

<div class="stack grow screens" tabindex="-1" bind:this={top} {@attach holdsScreens}>
  {#key `${openId}:${isEditing}`}
    <div class="stack grow">
      {#if list || (isEditing && library.lists.length > 0)}
        <button class="button quiet back" onclick={() => show()}><Icon name="back" />All lists</button>
      {/if}
      {#if !library.areStored}
        <p class="error" role="alert">
          This phone’s storage is full or switched off, so your changes end with this page. Share or export a
          list to keep it.
        </p>
      {/if}
      {#if change && !isEditing && (!list || list.id === change.before.id)}
        {const title = $derived(isolate(change.before.title))}
        <UndoBar
          text={change.kind === 'deleted' ? `Deleted “${title}”.` : `Changed “${title}”.`}
          onundo={() => library.undo()}
        />
      {/if}

      {#if isEditing}
        <ListEditor {list} action={onuse ? 'Use this list' : 'Save'} onsaved={saved} />
      {:else if list}
        <ListDetails {list}>
          {#if onuse}<SendButton class="button primary" send={() => onuse(list)}>
              Use this list
            </SendButton>{/if}
          <button class="button" onclick={() => show(list.id, true)}>
            {keptDraft(list) ? 'Carry on editing' : 'Edit'}
          </button>
          <button class="button danger" onclick={() => remove(list)}>Delete</button>
        </ListDetails>
      {:else}
        <ul class="list">
          {#each library.lists as one (one.id)}
            <li>
              <button class="row grow open" onclick={() => show(one.id)}>
                <span class="grow">
                  <b dir="auto">{one.title}</b>
                  <span class="hint">{challengeCount(one.challenges.length)}</span>
                </span>
                <Icon name="next" />
              </button>
              {#if onuse}<SendButton aria-label="Use {one.title}" send={() => onuse(one)}>
                  Use
                </SendButton>{/if}
            </li>
          {/each}
        </ul>
        {#if !onuse}
          <p class="hint grow">
            Lists stay on this phone. To play one, create a game of Challenge Bingo and tap “Your own list”.
          </p>
        {/if}
        <button class="button primary" onclick={() => show(undefined, true)}>
          {keptDraft() ? 'Finish your new list' : 'New list'}
        </button>
      {/if}
    </div>
  {/key}
</div>

<style>
  .screens {
    outline: none;
  }

  .back {
    align-self: start;
    gap: 0;
    margin-left: calc(-1 * var(--space-3));
  }

  .open {
    min-height: var(--tap);
    text-align: start;
  }

  .open .grow > * {
    display: block;
  }
</style>
