import type { Blinds } from '#shared/games/poker/state.ts';
import { chips } from '../live.ts';

export function describeAntes({ ante, bigBlindAnte }: Blinds): string[] {
  return [
    ...(ante > 0 ? [`ante ${chips(ante)}`] : []),
    ...(bigBlindAnte > 0 ? [`big-blind ante ${chips(bigBlindAnte)}`] : []),
  ];
}

/** "25/50, big-blind ante 50" */
export function describeBlinds(blinds: Blinds): string {
  return [`${chips(blinds.smallBlind)}/${chips(blinds.bigBlind)}`, ...describeAntes(blinds)].join(', ');
}

/** The main pot is the first. */
export function potTitle(index: number, potCount: number): string {
  if (potCount === 1) return 'Pot';
  if (index === 0) return 'Main pot';
  return potCount === 2 ? 'Side pot' : `Side pot ${index}`;
}
