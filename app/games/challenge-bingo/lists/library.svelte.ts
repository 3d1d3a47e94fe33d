import { keepStorage } from '#app/lib/phone/keep-storage.ts';
import { keepDraft } from './drafts.ts';
import { areListsStored, deleteList, savedLists, saveList, type SavedList } from './saved-lists.ts';

interface Change {
  kind: 'changed' | 'deleted';
  before: SavedList;
  position: number;
}

/** This phone's lists as the screens show them. Changes can be undone, latest first, until the page closes. */
class Library {
  lists: SavedList[] = $state.raw([]);
  areStored = $state(true);
  #changes: Change[] = $state.raw([]);

  get lastChange(): Change | undefined {
    return this.#changes.at(-1);
  }

  refresh(): void {
    this.lists = savedLists();
    this.areStored = areListsStored();
  }

  save(list: SavedList): void {
    this.#change('changed', list.id, () => saveList(list));
    void keepStorage();
  }

  delete(list: SavedList): void {
    this.#change('deleted', list.id, () => deleteList(list.id));
    keepDraft(list, null);
  }

  undo(): void {
    if (this.lastChange) saveList(this.lastChange.before, this.lastChange.position);
    this.#changes = this.#changes.slice(0, -1);
    this.refresh();
  }

  #change(kind: Change['kind'], id: string, write: () => void): void {
    const lists = savedLists();
    const position = lists.findIndex((list) => list.id === id);
    const before = lists[position];
    write();
    this.refresh();
    const isDifferent = JSON.stringify(this.lists) !== JSON.stringify(lists);
    if (before && isDifferent) this.#changes = [...this.#changes, { kind, before, position }];
  }
}

export const library = new Library();
