import { getContext, setContext, untrack } from 'svelte';
import { addWords } from '#app/lib/text/say.svelte.ts';
import { SECOND_MS } from '#shared/protocol/limits.ts';
import type { HistoryEntry } from '#shared/protocol/messages.ts';
import type { PersonView, PlayerId } from '#shared/protocol/view.ts';
import { words } from '#shared/room/words.ts';
import { isolate } from '#shared/text/formats.ts';
import type { LiveRoom } from '../state/live-room.svelte.ts';
import { CueQueue, factsIn, type Cue } from './cues.ts';
import { shortNamesOf } from './short-names.ts';

addWords(words);

const ENTRIES_READ = 3;
const ENTRIES_KEPT = 30;
/** What took longer than this to arrive is told, but not cued. */
const NEWS_FOR_MS = 8 * SECOND_MS;
const TURNS_BACK = ['room.undid', 'room.undidSteps', 'room.redid', 'room.nextUp'];
const CONTEXT = 'show';

/** What a TV tells the room. It follows the log, which anyone there may read, so it knows no secret. */
export class Show {
  /** Newest first. */
  entries = $state.raw<HistoryEntry[]>([]);
  /** The newest entry that happened while this screen was watching. */
  newsId = $state<string | null>(null);
  cue = $state.raw<Cue | null>(null);
  /** Everyone, with names that are short enough for a sentence and all different. */
  readonly people: PersonView[];
  readonly #live: LiveRoom;
  readonly #queue = new CueQueue((cue) => (this.cue = cue));
  #cuesFor: ((entry: HistoryEntry) => Cue[]) | null = null;
  #watchingSince = Infinity;
  #readRevision: number | null = null;
  #isReading = false;

  constructor(live: LiveRoom) {
    this.#live = live;
    // One string, so that names are measured only when one changes.
    const names = $derived(live.room.people.flatMap(({ name }) => name || []).join('\n'));
    const short = $derived(shortNamesOf(names.split('\n')));
    this.people = $derived(live.room.people.map((one) => ({ ...one, name: short.get(one.name) ?? '' })));

    const isLive = $derived(live.health === 'live');
    const revision = $derived(live.room.revision);
    $effect(() => void (this.#watchingSince = isLive ? live.client.now() : Infinity));
    $effect(() => void (revision !== this.#readRevision && untrack(() => this.#read())));
    $effect(() => () => this.#queue.clear());
  }

  /** Safe to put in a sentence. */
  nameOf(id: PlayerId | null): string {
    const name = this.people.find((person) => person.id === id)?.name;
    return name ? isolate(name) : this.#live.nameOf(id);
  }

  /** For as long as the calling component is on screen, it says which entries deserve a cue. */
  cueWith(cuesFor: (entry: HistoryEntry) => Cue[]): void {
    $effect(() => {
      this.#cuesFor = cuesFor;
      return () => (this.#cuesFor = null);
    });
  }

  async #read(): Promise<void> {
    if (this.#isReading) return;
    this.#isReading = true;
    while (this.#readRevision !== this.#live.room.revision) {
      this.#readRevision = this.#live.room.revision;
      const few = await this.#newest(ENTRIES_READ);
      // With none of them known, there may be more.
      this.#take(few.every(this.#isNew) ? await this.#newest(ENTRIES_KEPT) : few);
    }
    this.#isReading = false;
  }

  async #newest(limit: number): Promise<HistoryEntry[]> {
    return (await this.#live.client.history({ limit })).entries;
  }

  readonly #isNew = ({ eventId }: HistoryEntry): boolean =>
    this.entries.every((known) => known.eventId !== eventId);

  #take(page: HistoryEntry[]): void {
    const since = Math.max(this.#watchingSince, this.#live.client.now() - NEWS_FOR_MS);
    const news = page.filter((entry) => this.#isNew(entry) && entry.at > since && !entry.undone);
    const older = this.entries.filter(({ eventId }) => Number(eventId) < Number(page.at(-1)?.eventId));
    this.entries = [...page, ...older].slice(0, ENTRIES_KEPT);
    for (const entry of news.reverse()) {
      this.newsId = entry.eventId;
      const cues = factsIn(entry, ...TURNS_BACK).length > 0 ? [{ cutsIn: true }] : this.#cuesFor?.(entry);
      for (const cue of cues ?? []) this.#queue.add(cue);
    }
  }
}

export function startShow(live: LiveRoom): Show {
  return setContext(CONTEXT, new Show(live));
}

/** The show around a game's `Display`. */
export function theShow(): Show {
  return getContext(CONTEXT);
}
