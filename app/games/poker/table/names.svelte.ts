import type { PersonView } from '#shared/protocol/view.ts';
import type { PokerRoom } from '../live.ts';
import { shortNames } from './short-names.ts';

const EM_PX = 100;

let ruler: CanvasRenderingContext2D | null | undefined;

function widthInEm(text: string): number {
  ruler ??= document.createElement('canvas').getContext('2d');
  if (!ruler) return text.length;
  // @wc-ignore
  ruler.font = `700 ${EM_PX}px ${getComputedStyle(document.body).fontFamily}`;
  // A canvas has no tabular figures.
  return ruler.measureText(text.replace(/\d/g, '0')).width / EM_PX;
}

/** Everyone in the room, with the players' names shortened to a width. They are measured only when one changes. */
export function peopleWithin(live: PokerRoom, ems: () => number): () => PersonView[] {
  const names = $derived(live.room.players.map(({ username }) => username).join('\n'));
  const width = $derived(ems());
  const short = $derived(shortNames(names.split('\n'), (text) => widthInEm(text) <= width));
  const people = $derived(
    live.room.people.map((person) => ({
      ...person,
      name: short[live.room.players.findIndex(({ id }) => id === person.id)] ?? person.name,
    })),
  );
  return () => people;
}
