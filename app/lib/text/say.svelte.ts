import { once } from '#app/lib/loading.ts';
import type { Problem, WordedProblem } from '#shared/protocol/refusal.ts';
import type { PersonView } from '#shared/protocol/view.ts';
import { words as protocolWords } from '#shared/protocol/words.ts';
import type { FactOrText } from '#shared/text/fact.ts';
import { wordingFor, type Words } from '#shared/text/wording.ts';
import { withWords } from './catalogues.ts';
import { formats, language } from './formats.ts';
import { areWordsComing } from './on-the-way.svelte.ts';

let known: Words[] = $state.raw([protocolWords]);
const wording = $derived(wordingFor(known, formats));

/** A game's screens bring the sentences for its facts, and the room's frame brings the room's. */
export function addWords(...words: Words[]): void {
  // Their module arrives before its catalogue does.
  withWords(Promise.resolve()).then(
    () => (known = [...known, ...words]),
    () => undefined,
  );
}

/** For a fact met before the frame has loaded, since these stay out of the first load. */
const loadRoomWords = once(async () => addWords((await import('#shared/room/words.ts')).words));

/**
 * Words a fact in this phone's language. The server's `english` stands in for one that it does not know, but not
 * while its words may be coming: a caller that will be run again then gets nothing.
 */
export function say(told: FactOrText | undefined, english = '', people: PersonView[] = []): string {
  const nameOf = (id: string): string | undefined => people.find((person) => person.id === id)?.name;
  const words = told && wording(told, nameOf);
  if (words !== null) return words ?? english;
  loadRoomWords().catch(() => undefined);
  return language !== 'en' && $effect.tracking() && areWordsComing() ? '' : english;
}

export function explain(problem: Problem | WordedProblem | null, people?: PersonView[]): string {
  return say(problem?.reason, problem && 'message' in problem ? problem.message : '', people);
}
