import { isUnsaved, storage } from '#app/lib/phone/storage.ts';
import { discard, load, save, SAVED } from '#shared/client/saved.ts';
import {
  isFreeCentre,
  LIST_LIMITS,
  type Challenge,
  type ChallengeList,
} from '#shared/games/challenge-bingo/challenges.ts';
import { randomToken, secureRandom } from '#shared/random.ts';

export interface SavedList extends ChallengeList {
  id: string;
}

const KEY = 'titled-lists';
/** Version 0.1.0 kept only the challenges of each list. */
const UNTITLED_KEY = 'lists';
const EXAMPLE: SavedList = { id: '', title: '', challenges: [{ text: '' }], hasFreeCentre: false };

export function newListId(): string {
  return randomToken(10, secureRandom);
}

/** What a list is called until somebody names it: the start of its first challenge. */
export function defaultTitle(challenges: readonly Challenge[]): string {
  const words = (challenges[0]?.text ?? '').slice(0, LIST_LIMITS.longestTitle - 1);
  return `${words.replace(/\p{Surrogate}$/u, '').trim()}…`;
}

function untitledLists(): SavedList[] {
  return load<Challenge[][]>(storage, UNTITLED_KEY, [], [EXAMPLE.challenges]).map((lines, index) => {
    const challenges = lines.filter(({ text }) => !isFreeCentre(text));
    const hasFreeCentre = challenges.length < lines.length;
    return { id: `untitled-${index}`, title: defaultTitle(challenges), challenges, hasFreeCentre };
  });
}

/** This phone's lists, newest first. Read afresh each time, since another tab may have changed them. */
export function savedLists(): SavedList[] {
  return load<SavedList[] | null>(storage, KEY, null, [EXAMPLE]) ?? untitledLists();
}

/** False while the phone's storage is full or switched off. */
export function areListsStored(): boolean {
  return !isUnsaved(SAVED + KEY);
}

function keep(lists: SavedList[]): void {
  save(storage, KEY, lists);
  if (areListsStored()) discard(storage, UNTITLED_KEY);
}

/** Replaces the list that has this id. A new one goes in at `position`. */
export function saveList(list: SavedList, position = 0): void {
  const lists = savedLists();
  const index = lists.findIndex(({ id }) => id === list.id);
  if (index < 0) lists.splice(position, 0, list);
  else lists[index] = list;
  keep(lists);
}

export function deleteList(id: string): void {
  keep(savedLists().filter((list) => list.id !== id));
}
