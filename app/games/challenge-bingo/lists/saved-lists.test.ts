import { beforeEach, expect, test, vi } from 'vitest';
import { storage } from '#app/lib/phone/storage.ts';
import { save } from '#shared/client/saved.ts';
import { cleanDraft, keptDraft } from './drafts.ts';
import { contentOf, previewOf } from './reader/preview.ts';
import { readList } from './reader/read-list.ts';
import { deleteList, savedLists, saveList } from './saved-lists.ts';

const ANTS = [{ text: 'Ants', difficulty: 'easy' }, { text: 'Wasps' }];
const HAIL = [{ text: 'Hail' }];

beforeEach(() => {
  vi.unstubAllGlobals();
  storage.keys().forEach(storage.remove);
  save(storage, 'lists', [ANTS, [...HAIL, { text: 'FREE' }]]);
});

test('lists from the first release open whole, and a change to one keeps the others', () => {
  const [ants, hail] = savedLists();
  expect(ants).toMatchObject({ title: 'Ants…', challenges: ANTS, hasFreeCentre: false });
  expect(hail).toMatchObject({ title: 'Hail…', challenges: HAIL, hasFreeCentre: true });
  saveList({ ...hail, title: 'Weather' });
  expect(savedLists()).toEqual([ants, { ...hail, title: 'Weather' }]);
  deleteList(ants.id);
  deleteList(hail.id);
  expect(savedLists()).toEqual([]);
});

test('they are kept until the phone has really stored their new form', () => {
  saveList(savedLists()[0]);
  expect(storage.keys()).toContain('tableside:1:lists');
  vi.stubGlobal('localStorage', { setItem: vi.fn(), removeItem: vi.fn(), getItem: () => null });
  saveList(savedLists()[0]);
  expect(storage.keys()).not.toContain('tableside:1:lists');
});

test('the first release’s draft is offered, unless it is a saved list', () => {
  save(storage, 'list-draft', 'Ants (easy)\nWasps');
  expect(keptDraft()).toBeNull();
  save(storage, 'list-draft', 'Half a li');
  expect(keptDraft().text).toBe('Half a li');
});

test('editing keeps the lines that were once brought back', () => {
  const challenges = ['Event', 'Ants', 'ANTS', 'Picnic:', '---'].map((text) => ({ text }));
  const { text, taps } = cleanDraft({ id: 'a', title: 'Picnic', challenges, hasFreeCentre: true });
  expect(contentOf(previewOf(readList(text).lines, taps))).toEqual({ challenges, hasFreeCentre: true });
});
