import { namesWithin } from '#app/lib/names/names-within.ts';
import type { PersonView } from '#shared/protocol/view.ts';
import type { PokerRoom } from '../live.ts';

/** Everyone in the room, with the players' names shortened to a width. They are measured only when one changes. */
export function peopleWithin(live: PokerRoom, ems: () => number): () => PersonView[] {
  const names = $derived(live.room.players.map(({ username }) => username).join('\n'));
  const width = $derived(ems());
  const short = $derived(namesWithin(names.split('\n'), width));
  const people = $derived(
    live.room.people.map((person) => ({
      ...person,
      name: short[live.room.players.findIndex(({ id }) => id === person.id)] ?? person.name,
    })),
  );
  return () => people;
}
