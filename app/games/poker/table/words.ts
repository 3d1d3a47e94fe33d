import type { Blinds } from '#shared/games/poker/state.ts';
import type { PlayerView } from '#shared/games/poker/views/view.ts';
import { chips, stakes } from '../live.ts';

export function describeAntes({ ante, bigBlindAnte }: Blinds, unit = stakes()): string[] {
  return [
    ...(ante > 0 ? [`ante ${chips(ante, unit)}`] : []),
    ...(bigBlindAnte > 0 ? [`big-blind ante ${chips(bigBlindAnte, unit)}`] : []),
  ];
}

/** "25/50, big-blind ante 50" */
export function describeBlinds(blinds: Blinds, unit = stakes()): string {
  return [
    `${chips(blinds.smallBlind, unit)}/${chips(blinds.bigBlind, unit)}`,
    ...describeAntes(blinds, unit),
  ].join(', ');
}

/** Why a player is not in the hand, if they are not. */
export function outOfHand(status: PlayerView['status']): string | undefined {
  const words: Partial<Record<PlayerView['status'], string>> = {
    folded: 'Folded',
    waiting: 'Waiting',
    'sitting-out': 'Sitting out',
    busted: 'No chips',
  };
  return words[status];
}

/** The main pot is the first. */
export function potHeading(index: number, potCount: number): string {
  if (potCount === 1) return 'Pot';
  if (index === 0) return 'Main pot';
  return potCount === 2 ? 'Side pot' : `Side pot ${index}`;
}

/** All-in with nothing behind. Someone whose uncalled chips came back keeps the status, but has a stack to show. */
export function hasAllIn({ status, stack }: PlayerView): boolean {
  return status === 'all-in' && stack === 0;
}
