import type { Settings } from '#shared/games/poker/state.ts';

type Typed = 'smallBlind' | 'bigBlind' | 'ante' | 'bigBlindAnte' | 'buyIn';

/** Settings as a form holds them: an amount is null while it is half typed. */
export type Draft = Omit<Settings, Typed> & Record<Typed, number | null>;

export type Changes = Partial<Settings> & { restack?: boolean };

/** Only what was changed, so that the rest stays as the room has it. */
export function changesIn(draft: Draft, opened: Settings): Changes {
  const changed = Object.entries(draft).filter(
    ([name, value]) => JSON.stringify(value) !== JSON.stringify(opened[name as keyof Settings]),
  );
  return Object.fromEntries(changed);
}
