import { blindsAt, blindsFact, levelNumber, type Level } from './clock.ts';

/** A level is known by its blinds, whatever its length, and a break by the blinds that follow it. */
function namesOf(levels: readonly Level[]): string[] {
  return levels.map(({ kind }, index) => {
    const blinds = blindsAt(levels, index);
    return JSON.stringify([kind, blinds && blindsFact(blinds)]);
  });
}

function countShared(names: string[], others: string[]): number {
  return new Set(names.filter((name) => others.includes(name))).size;
}

/**
 * Where a level is after an edit, which may have changed it and added or removed others: the place that
 * keeps most of the earlier levels before it and the later ones after it. A removed level gives way to the next.
 */
export function placeAfterEdit(levels: readonly Level[], index: number, edited: readonly Level[]): number {
  const [old, names] = [namesOf(levels), namesOf(edited)];
  const fits = names.map((name, place) => {
    const earlier = countShared(old.slice(0, index), names.slice(0, place));
    const later = countShared(old.slice(index + 1), names.slice(place + 1));
    const isSameKind = edited[place]?.kind === levels[index]?.kind;
    const likeness = (Number(isSameKind) + Number(name === old[index])) / 2;
    return { place, earlier, kept: earlier + later + likeness };
  });
  const distance = (place: number): number => Math.abs(place - index);
  fits.sort((a, b) => b.kept - a.kept || b.earlier - a.earlier || distance(a.place) - distance(b.place));
  return fits[0]?.place ?? 0;
}

/** The number that a level has after an edit. 0, for no level, stays 0. */
export function numberAfterEdit(levels: readonly Level[], number: number, edited: readonly Level[]): number {
  const index = levels.findIndex((_, at) => levelNumber(levels, at) === number);
  return index < 0 ? number : levelNumber(edited, placeAfterEdit(levels, index, edited));
}
