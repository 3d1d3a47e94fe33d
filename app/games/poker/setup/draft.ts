import type { Settings } from '#shared/games/poker/state.ts';

type Typed = 'smallBlind' | 'bigBlind' | 'ante' | 'bigBlindAnte' | 'buyIn';

/** Settings as a form holds them: an amount is null while it is half typed. */
export type Draft = Omit<Settings, Typed> & Record<Typed, number | null>;

/** Only what was changed, so that the rest stays as the room has it. Null if nothing was. */
export function changesIn(draft: Draft, opened: Settings): Partial<Settings> | null {
  const changed = Object.entries(draft).filter(
    ([name, value]) => name !== 'chipValue' && value !== opened[name as keyof Settings],
  );
  return changed.length > 0 ? Object.fromEntries(changed) : null;
}
