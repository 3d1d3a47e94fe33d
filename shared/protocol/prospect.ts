import type { PlayerId, Standing } from './view.ts';

/** What someone without a seat may be told: they play `next`, `queue` until someone leaves, or get `none`. */
export type Prospect = 'next' | 'queue' | 'none';

/** Anyone who is not waiting yet would join the end of the line. */
export function prospectOf(
  { waiting, openings }: Pick<Standing, 'waiting' | 'openings'>,
  id: PlayerId | null,
): Prospect {
  if (openings === null) return 'none';
  const place = id !== null && waiting.includes(id) ? waiting.indexOf(id) : waiting.length;
  return place < openings ? 'next' : 'queue';
}
