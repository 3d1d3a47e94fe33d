import { storage } from '#app/lib/phone/storage.ts';
import { discard, load, save } from '#shared/client/saved.ts';
import { previewOf, type Taps } from './reader/preview.ts';
import { readList } from './reader/read-list.ts';
import type { Layout } from './reader/read-table.ts';
import { savedLists, type SavedList } from './saved-lists.ts';
import { listAsText } from './write-list.ts';

/** A list as it stands in the editor. A long one is typed over many minutes, so every change is kept. */
export interface Draft {
  title: string;
  text: string;
  layout: Partial<Layout>;
  taps: Taps;
}

const EMPTY: Draft = { title: '', text: '', layout: {}, taps: {} };
/** Version 0.1.0 kept one draft, as text, even after it had been saved. */
const OLD_KEY = 'list-draft';

function keyOf(list: SavedList | undefined): string {
  return `list-draft:${list?.id ?? 'new'}`;
}

/** What the editor starts from. Every challenge of a saved list is kept, however much it looks like a repeat. */
export function cleanDraft(list: SavedList | undefined): Draft {
  if (!list) return EMPTY;
  const text = listAsText(list);
  const leftOut = previewOf(readList(text).lines).filter((entry) => entry.leftOut);
  return {
    title: list.title,
    text,
    layout: {},
    taps: Object.fromEntries(leftOut.map(({ key }) => [key, true])),
  };
}

/** Unsaved changes to this list, or to a new one. */
export function keptDraft(list?: SavedList): Draft | null {
  const draft = load<Draft | null>(storage, keyOf(list), null, EMPTY);
  if (draft || list) return draft;
  const text = load<string>(storage, OLD_KEY, '');
  return text && !savedLists().some((saved) => listAsText(saved) === text.trim()) ? { ...EMPTY, text } : null;
}

export function keepDraft(list: SavedList | undefined, draft: Draft | null): void {
  if (draft) save(storage, keyOf(list), draft);
  else discard(storage, keyOf(list));
  if (!list) discard(storage, OLD_KEY);
}
